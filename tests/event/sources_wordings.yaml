# Model-written and model-labelled. Each text is a whole file of rules, and `rules` is all that applies to a
# university gala for 300 that costs 2,000, in the Main Hall unless `venue` says otherwise.
- text: Applications must be lodged at least twenty-one (21) clear days before the event.
  rules: {notice_days: 21}
- text: Give the Activities Office a fortnight's notice of any event.
  rules: {notice_days: 14}
- text: Event registration forms are due no later than three weeks prior to the event date.
  rules: {notice_days: 21}
- text: Submit the form 10 working days ahead, or 20 working days for events of more than 200 people.
  rules: {notice_days: 20}
- text: Events of fewer than 100 need 5 days' notice; those of 100 to 499, 15 days; and those of 500 or more, 30 days.
  rules: {notice_days: 15}
- text: Apply 7 days before events of up to 100 guests, and 28 days before larger ones.
  rules: {notice_days: 28}
- text: |-
    A major event is one with 250 or more attendees. Other events are minor events.

    Minor events require 10 business days' notice. Major events require 30 business days' notice.
  rules: {notice_days: 30}
- text: |-
    Tier 1: up to 50 people

    Tier 2: 51-400 people

    Tier 3: over 400 people

    The minimum notice is:

    - Tier 1: one week
    - Tier 2: three weeks
    - Tier 3: six weeks
  rules: {notice_days: 21}
- text: |-
    An event is a large event if any of the following applies:

    - more than 200 people attend;
    - alcohol is served.

    Apply 10 days before the event. For a large event, apply 25 days before.
  rules: {notice_days: 25}
- text: Applications close 15 days before the event. Posters must be approved 20 days before the event. Cancel at least 30 days before the date. The office replies within 5 days.
  rules: {notice_days: 15}
- text: Apply at least 10 days in advance. Events involving hypnotism must be notified 40 days in advance.
  rules: {notice_days: 10}
- text: Apply at least 10 days in advance. Events with an external speaker must be notified 40 days in advance.
  rules: {notice_days: 10}
- text: The notice period has been extended from 10 to 15 working days.
  rules: {notice_days: 15}
- text: Room bookings must be made 30 days ahead. The event proposal must be submitted 12 days ahead.
  rules: {notice_days: 12}
- text: |-
    | Attendance | Notice (working days) | Stewards |
    |-|-|-|
    | 1-99 | 5 | |
    | 100-499 | 15 | |
    | 500+ | 30 | |
  rules: {notice_days: 15}
- text: |-
    | | Small | Medium | Large |
    |-|-|-|-|
    | Attendance | up to 50 | 51-400 | over 400 |
    | Notice | 5 days | 12 days | 30 days |
  rules: {notice_days: 12}
- text: |-
    | Size | Notice 2024/25 | Notice 2026/27 |
    |-|-|-|
    | Under 100 people | 5 days | 7 days |
    | 100 people or more | 10 days | 14 days |
  rules: {notice_days: 14}
- text: Class events must be registered 3 days ahead, departmental events 7 days ahead and university-wide events 18 days ahead.
  rules: {notice_days: 18}
- text: |-
    ## Large events (200 or more attendees)

    Submit the request 6 weeks in advance.

    ## Small events (fewer than 200 attendees)

    Submit the request 2 weeks in advance.
  rules: {notice_days: 42}
- text: 举办活动须提前七个工作日向团委提出申请，200人以上的须提前十五个工作日。
  rules: {notice_days: 15}
- text: 主办方应于活动举办前两周提交《活动审批表》。
  rules: {notice_days: 14}
- text: 主办方应当在活动举办日的20日前提出申请。
  rules: {notice_days: 20}
- text: 班级活动提前3天、院级活动提前5天、校级活动提前10天申报。
  rules: {notice_days: 10}
- text: |-
    活动分为小型（100人以下）、中型（100—300人）和大型（300人以上，不含300人）。

    小型、中型、大型活动分别提前3、7、15个工作日申请。
  rules: {notice_days: 7}
- text: 参加人数在50人（含）以上、300人（不含）以下的，提前5日申报；300人（含）以上的，提前12日申报。
  rules: {notice_days: 12}
- text: 300人及以下的活动提前5日申报；300人以上的活动提前12日申报。
  rules: {notice_days: 5}
- text: |-
    一类活动：500人以上；二类活动：200至499人；三类活动：不满200人。

    | 类别 | 申报时限 |
    |-|-|
    | 一类 | 提前30天 |
    | 二类 | 提前20天 |
    | 三类 | 提前10天 |
  rules: {notice_days: 20}
- text: 活动须提前10个工作日申请。变更时间的，应提前15个工作日报告。团委在3个工作日内答复。
  rules: {notice_days: 10}
- text: |-
    Tell us about it:

    - 5 days ahead for up to 400 people;
    - 30 days ahead in any other case.
  rules: {notice_days: 5}
- text: |-
    Lead times:

    - Talks: two weeks
    - Balls and concerts: five weeks
    - Escape rooms: nine weeks
  rules: {notice_days: 35}
- text: The usual notice is 10 working days. Where more than 150 people are expected this rises to 20.
  rules: {notice_days: 20}
- text: Get your form in a month before if over 200 people are coming; for the rest, a week is enough.
  rules: {notice_days: 30}
- text: |-
    An event of one class is notified a week in advance.

    For one open to the whole university, it is four weeks.
  rules: {notice_days: 28}
- text: Under 100 people? Give us 10 days. 100 or more? We need 25 days' notice.
  rules: {notice_days: 25}
- text: You need to apply 3 weeks before your event if you expect 100 people or more, and 1 week before if you expect fewer.
  rules: {notice_days: 21}
- text: Forms must reach the Union by noon on the tenth working day before the event.
  rules: {notice_days: 10}
- text: Apply not later than 15 days before the event. Events of more than 250 people need a further 10 days' notice.
  rules: {notice_days: 25}
- text: No event may be held unless it has been registered at least 12 days beforehand.
  rules: {notice_days: 12}
- text: Events at which attendance is expected to exceed 120 shall be notified 21 days in advance, and all others 7 days.
  rules: {notice_days: 21}
- text: |-
    Level 1 (fewer than 50 attendees): 5 days' notice

    Level 2 (50 to 349 attendees): 15 days' notice
  rules: {notice_days: 15}
- text: |-
    Small

    Up to 80 people. Notice: 5 days.

    Large

    More than 80 people. Notice: 20 days.
  rules: {notice_days: 20}
- text: |-
    大型活动是指参加人数在200人以上的活动。

    一般活动提前5个工作日申请，大型活动提前15个工作日申请。
  rules: {notice_days: 15}
- text: 申报时限：百人以下提前三天，百人以上提前十天，千人以上提前一个月。
  rules: {notice_days: 10}
- text: |-
    问：要提前多久申请？

    答：不到100人的提前一周，100人及以上的提前半个月。
  rules: {notice_days: 15}
- text: 活动申请应不晚于活动开始前8个工作日提交；预计人数超过200人的，不晚于前16个工作日。
  rules: {notice_days: 16}
- text: 面向全校的活动须提前12天报校团委，学院主办的提前6天，班级组织的提前2天。
  rules: {notice_days: 12}
- text: Food and drink is limited to £12.50 a head (previously £10).
  rules: {meal_cap: 12.5}
- text: The meal allowance was $15 per person and is now $18 per person.
  rules: {meal_cap: 18}
- text: The old limit of €9 a head no longer applies. Catering must not exceed 11,50 € per person.
  rules: {meal_cap: 11.5}
- text: Per-person limits are $10 for breakfast, $16 for lunch and $28 for dinner.
  rules: {meal_cap: 16}
- text: Student meals are capped at £14 per head. Staff entertaining is capped at £40 per head for meals.
  rules: {meal_cap: 14}
- text: Meals must not exceed £15 per head. For example, a dinner for 80 people may cost £1,200 at most.
  rules: {meal_cap: 15}
- text: Spend no more than £13 per person on a meal, or £3.50 per person on tea, coffee and snacks.
  rules: {meal_cap: 13, refreshment_cap: 3.5}
- text: Where only light refreshments are served instead of a meal, the limit is £4 per head.
  rules: {refreshment_cap: 4}
- text: |-
    Catering:

    - Meals, including soft drinks: up to $20 per attendee
    - Snacks: up to $6 per attendee
  rules: {meal_cap: 20, refreshment_cap: 6}
- text: |-
    | Item | Limit |
    |-|-|
    | Meal, per person | £16 |
    | Single prize | £50 |
    | Contingency | 5% |
  rules: {meal_cap: 16, prize_cap: 50, contingency_rate: 0.05}
- text: 工作餐标准由每人每餐30元调整为40元。
  rules: {meal_cap: 40}
- text: 餐费不得超过人民币肆拾伍元/人·餐，每人每天不超过90元。
  rules: {meal_cap: 45}
- text: 学生用餐人均不超过30元；公务接待用餐每人每餐不超过120元。
  rules: {meal_cap: 30}
- text: |-
    | 项目 | 标准（元） | 单位 |
    |-|-|-|
    | 工作餐 | 28 | 每人每餐 |
    | 茶歇 | 10 | 每人每次 |
  rules: {meal_cap: 28, refreshment_cap: 10}
- text: 一等奖不超过500元，二等奖不超过300元，奖品总额不超过3000元。
  rules: {prize_cap: 500, prizes_cap: 3000}
- text: Prizes are limited to £40 each and £250 in total.
  rules: {prize_cap: 40, prizes_cap: 250}
- text: Set aside seven and a half per cent of the budget for unforeseen costs.
  rules: {contingency_rate: 0.075}
- text: Add 12% to the budget as a contingency; unspent money returns to the Union.
  rules: {contingency_rate: 0.12}
- text: 预算中应预留百分之六的机动经费，宣传费不超过总额的15%。
  rules: {contingency_rate: 0.06}
- text: Stewards are required at a ratio of 1:75, with a minimum of four.
  rules: {attendees_per_steward: 75, least_stewards: 4}
- text: Provide two marshals per 100 guests.
  rules: {attendees_per_steward: 50}
- text: For every 60 participants there shall be at least one trained steward.
  rules: {attendees_per_steward: 60}
- text: A steward is needed for each 30 people, and a first aider for each 250.
  rules: {attendees_per_steward: 30, attendees_per_first_aider: 250}
- text: One crowd manager per 50 attendees (one per 25 where alcohol is served).
  rules: {attendees_per_steward: 50}
- text: At least two stewards must be on duty, and at least one for every 45 attendees.
  rules: {attendees_per_steward: 45, least_stewards: 2}
- text: |-
    | Attendance | Stewards |
    |-|-|
    | Up to 200 | 1 per 50 |
    | Over 200 | 1 per 35 |
  rules: {attendees_per_steward: 35}
- text: 按参加人数每四十人配备一名安全员，最少三人。
  rules: {attendees_per_steward: 40, least_stewards: 3}
- text: 安全员与参加者的比例不低于1∶60。每200人配1名指导教师。
  rules: {attendees_per_steward: 60}
- text: 秩序维护人员按不低于参加人数的2%配备。
  rules: {attendees_per_steward: 50}
- text: 单项预算2万元以上的活动须报分管校领导批准。
  rules: {approval_above: 20000}
- text: The Treasurer approves budgets of up to $500; anything over $500 must be signed off by the Dean.
  rules: {approval_above: 500}
- text: Purchases over £1,000 require three competitive quotations.
  rules: {quotes_needed: 3, quotes_from: 1000}
- text: Expense claims are to be submitted within two weeks of the event. They are paid within 10 days.
  rules: {receipts_days: 14}
- text: 活动结束后一个月内完成报销，3日内提交总结。
  rules: {receipts_days: 30}
- text: Honoraria may not exceed $250. The Union will grant at most $2,000 per event.
  rules: {speaker_fee_cap: 250, subsidy_cap: 2000}
- text: Events must finish by 11 p.m. from Sunday to Thursday and by midnight on Fridays and Saturdays.
  rules: {end_time: '23:00'}
- text: 活动最迟于晚上十点半结束。
  rules: {end_time: '22:30'}
- text: A deposit of £200 is charged, and late cleaning brings a fine of £50.
  rules: {}
- text: |-
    ## Worked example

    Meals are £9 per head, with a 5% contingency.
  rules: {}
- text: 其他高校的餐费标准为每人50元，仅供参考。
  rules: {}
- text: Meals. We cover up to $22 per person, tax and tip included. Prizes. Keep each to $100 or less.
  rules: {meal_cap: 22, prize_cap: 100}
- text: Keep a 10% cushion. You must also raise 15% of the cost yourselves.
  rules: {contingency_rate: 0.1}
- text: |-
    How much can we spend on food?

    Up to £11 a head.
  rules: {meal_cap: 11}
- text: A cleaning charge of £50 applies if food is left behind.
  rules: {}
- text: The meal cap of £12 per head set in 2019 is replaced by a cap of £15 per head.
  rules: {meal_cap: 15}
- text: With effect from 1 September 2026 the meal limit is £17 per person; the figure of £13 in the 2022 edition is withdrawn.
  rules: {meal_cap: 17}
- text: |-
    Meals are capped at £12 a head.

    ## Amendment

    In the meal rule, for £12 substitute £15 a head.
  rules: {meal_cap: 15}
- text: No more than £20 per head may be spent on a sit-down meal and no more than £5 on refreshments.
  rules: {meal_cap: 20, refreshment_cap: 5}
- text: Food spending above $18 per person will not be reimbursed.
  rules: {meal_cap: 18}
- text: Prizes worth more than £60 each are not permitted.
  rules: {prize_cap: 60}
- text: Hospitality is limited to €25 per guest for a meal and €6 per guest for a coffee break.
  rules: {meal_cap: 25, refreshment_cap: 6}
- text: The contingency is 5% for budgets up to £1,000 and 8% for budgets over £1,000.
  rules: {contingency_rate: 0.08}
- text: A contingency of 5% (10% for outdoor events) is added.
  rules: {contingency_rate: 0.05}
- text: One steward is required for every 50 people, subject to a minimum of 2 and a maximum of 20.
  rules: {attendees_per_steward: 50, least_stewards: 2}
- text: No steward may be responsible for more than 35 guests.
  rules: {attendees_per_steward: 35}
- text: The attendee-to-steward ratio must not exceed 40 to 1.
  rules: {attendees_per_steward: 40}
- text: Stewards must be over 18 and attend a briefing. Provide one for every 55 attendees.
  rules: {attendees_per_steward: 55}
- text: Provide 2 stewards for the first 100 attendees and 1 for each further 50.
  rules: {attendees_per_steward: 50, least_stewards: 2}
- text: Licensed door staff are provided at 1 per 100. Societies supply one steward per 30 guests.
  rules: {attendees_per_steward: 30}
- text: 每名安全员负责的人数不得超过60人，安全员总数不少于4人。
  rules: {attendees_per_steward: 60, least_stewards: 4}
- text: 室内活动每50人配1名安全员，室外活动每30人配1名。
  rules: {attendees_per_steward: 50}
- text: 按照1:40的比例配备志愿者维持秩序（不少于2人）。
  rules: {attendees_per_steward: 40, least_stewards: 2}
- text: 不可预见费按5%计列（原为3%）。赞助收入的10%上缴学校。
  rules: {contingency_rate: 0.05}
- text: 盒饭每份不超过25元，饮用水每人不超过3元，交通费每人每天不超过80元。
  rules: {meal_cap: 25}
- text: 工作餐、茶歇的人均标准分别为30元和8元。
  rules: {meal_cap: 30, refreshment_cap: 8}
- text: 预算5000元以下的由团委审批，5000元（含）以上的报分管校长审批。
  rules: {approval_above: 5000}
- text: |-
    | Spend | Who signs |
    |-|-|
    | Up to £750 | Treasurer |
    | Over £750 | Finance Manager |
  rules: {approval_above: 750}
- text: If you plan to spend more than £1,500, talk to the Finance Committee first, as it has to agree the budget.
  rules: {approval_above: 1500}
- text: You have 21 days to hand in receipts.
  rules: {receipts_days: 21}
- text: Claims received more than 60 days after the event will not be paid.
  rules: {receipts_days: 60}
- text: The Great Hall holds 450 seated or 700 standing, and the Drama Studio holds 90.
  venue: great hall
  rules: {venue_capacity: 450}
- text: The Great Hall holds 450 seated or 700 standing, and the Drama Studio holds 90.
  venue: the Drama Studio
  rules: {venue_capacity: 90}
- text: |-
    Maximum capacities:

    - Great Hall: standing 700, seated 450
    - Room 101: 40
  venue: Great Hall
  rules: {venue_capacity: 450}
- text: |-
    Maximum capacities:

    - Great Hall: standing 700, seated 450
    - Room 101: 40
  venue: Room 101
  rules: {venue_capacity: 40}
- text: No more than 320 people may be admitted to the Assembly Rooms.
  venue: Assembly Rooms
  rules: {venue_capacity: 320}
- text: |-
    | Room | Area (m²) | Capacity (seated/standing) |
    |-|-|-|
    | Riverside Theatre | 300 | 220 / 350 |
  venue: Riverside Theater
  rules: {venue_capacity: 220}
- text: |-
    | Space | Banquet | Theater | Reception |
    |-|-|-|-|
    | Grand Ballroom | 300 | 500 | 650 |
  venue: ballroom
  rules: {venue_capacity: 500}
- text: |-
    | Venue | Layout | Capacity |
    |-|-|-|
    | Main Hall | Standing | 600 |
    | Main Hall | Seated | 400 |
  venue: Main Hall
  rules: {venue_capacity: 400}
- text: 各场地核定人数为：大礼堂1200人，第二报告厅三百人，风雨操场2000人。
  venue: 第二报告厅
  rules: {venue_capacity: 300}
- text: 学生活动中心多功能厅最多容纳180人，逸夫楼201教室限80人。
  venue: 逸夫楼201教室
  rules: {venue_capacity: 80}
- text: |-
    | 序号 | 场地名称 | 面积 | 座位数 |
    |-|-|-|-|
    | 1 | 明德大礼堂 | 900 | 860座 |
  venue: 大礼堂
  rules: {venue_capacity: 860}
- text: Kestrel Hall can take 500 people standing, or 280 if you put chairs out.
  venue: Kestrel Hall
  rules: {venue_capacity: 280}
- text: The capacity of the Main Hall is 400 and that of the Annexe is 60.
  venue: Main Hall
  rules: {venue_capacity: 400}
- text: |-
    ## Rooms

    - Mill Loft – 85 people
    - Boathouse – 140 people
  venue: Boathouse
  rules: {venue_capacity: 140}
- text: Since its refit the Debating Chamber seats 180 (formerly 220).
  venue: Debating Chamber
  rules: {venue_capacity: 180}
- text: 知行楼报告厅（建筑面积420平方米）设固定座位310个，站立时不超过400人。
  venue: 知行楼报告厅
  rules: {venue_capacity: 310}
- text: |-
    场地容量：

    1. 大礼堂：座位900个；
    2. 青年之家：60人。
  venue: 青年之家
  rules: {venue_capacity: 60}
- text: |-
    | Category | Definition | Submit by | Stewards |
    |-|-|-|-|
    | A | Fewer than 100 attendees | 2 weeks before | 1 per 50 (min. 2) |
    | B | 100–399 attendees | 4 weeks before | 1 per 40 (min. 4) |
    | C | 400+ attendees | 8 weeks before | 1 per 30 (min. 12) |
  rules: {notice_days: 28, attendees_per_steward: 40, least_stewards: 4}
- text: |-
    Events fall into bands:

    | Band | Attendance |
    |-|-|
    | A | up to 99 |
    | B | 100 to 399 |
    | C | 400 and above |

    Notice is 10 days for Band A, 20 days for Band B and 40 days for Band C.
  rules: {notice_days: 20}
- text: |-
    "Low-impact event" means one for up to 120 people. "High-impact event" means one for more than 120.

    Apply 7 days before a low-impact event and 28 days before a high-impact event.
  rules: {notice_days: 28}
- text: Bronze events (up to 60 guests) need 5 days' notice, Silver events (61-350 guests) 15 days' and Gold events (over 350) 30 days'.
  rules: {notice_days: 15}
- text: |-
    Q: How far ahead do I need to book?

    A: Up to 50 people, one week. From 51 to 400 people, three weeks. Bigger than that, two months.
  rules: {notice_days: 21}
- text: |-
    Q3. How many stewards do I need?

    One for every 25 guests, and at least two however small the event. It used to be one per 50.
  rules: {attendees_per_steward: 25, least_stewards: 2}
- text: |-
    Q: Can we feed people?

    Yes, up to $25 a head for a full meal, or $8 a head if it's just morning tea.
  rules: {meal_cap: 25, refreshment_cap: 8}
- text: |-
    Q: When do I hand in receipts?

    Within 14 days. We'll pay you within 7.
  rules: {receipts_days: 14}
- text: |-
    ## Key limits

    | Rule | Value |
    |-|-|
    | Notice (under 100 attendees) | 10 working days |
    | Notice (100 or more attendees) | 20 working days |
    | Meal cap per head | £15 |
    | Contingency | 10% of budget |
    | Steward ratio | 1:50 |
    | Minimum stewards | 2 |
    | Finance Committee approval | above £3,000 |
    | Receipts deadline | 30 days |
  rules: {notice_days: 20, meal_cap: 15, contingency_rate: 0.1, attendees_per_steward: 50, least_stewards: 2, approval_above: 3000, receipts_days: 30}
- text: |-
    | Limit | Amount |
    |-|-|
    | Attendees per steward | 45 |
    | Contingency rate (%) | 8 |
    | Largest single prize (£) | 50 |
  rules: {attendees_per_steward: 45, contingency_rate: 0.08, prize_cap: 50}
- text: Expenditure on food shall not exceed HK$80 per head for lunch or dinner, and HK$30 per head for tea receptions.
  rules: {meal_cap: 80, refreshment_cap: 30}
- text: A sum equal to one-twentieth of the estimated expenditure shall be reserved against contingencies.
  rules: {contingency_rate: 0.05}
- text: 'Working lunch or dinner: Rs. 250 per person. Tea and snacks: Rs. 60 per person. Events costing more than Rs. 1,50,000 need the Dean''s sanction.'
  rules: {meal_cap: 250, refreshment_cap: 60, approval_above: 150000}
- text: Any event with a budget above ₹1 lakh requires the approval of the Registrar.
  rules: {approval_above: 100000}
- text: The organiser shall deploy marshals at the rate of one to every fifty persons present.
  rules: {attendees_per_steward: 50}
- text: Each group of 30 participants must be accompanied by a steward.
  rules: {attendees_per_steward: 30}
- text: 'Stewarding: 1 steward : 60 attendees, minimum 3.'
  rules: {attendees_per_steward: 60, least_stewards: 3}
- text: The number of stewards is the attendance divided by 40, rounded up, and never less than 2.
  rules: {attendees_per_steward: 40, least_stewards: 2}
- text: 'The Council''s licence asks for one steward per 100; our own rule is stricter: one steward per 50 attendees.'
  rules: {attendees_per_steward: 50}
- text: The city requires 60 days' notice for street closures. Apply to the Union 20 days before the event.
  rules: {notice_days: 20}
- text: |-
    These rules do not cover staff functions, for which the meal limit is £35 a head.

    Society meals are limited to £12 a head.
  rules: {meal_cap: 12}
- text: From 1 August 2026 the contingency is 10%. For events approved before that date it was 5%.
  rules: {contingency_rate: 0.1}
- text: A motion to raise the meal cap to £20 a head was defeated. The cap stays at £16 a head.
  rules: {meal_cap: 16}
- text: Council is considering a limit of £20 a head for meals. Until then, meals are limited to £16 a head.
  rules: {meal_cap: 16}
- text: 'Meals: £16 per head (£20 for university-wide events).'
  rules: {meal_cap: 20}
- text: Although the 2021 guide allowed £10 a head for meals, the limit is £14.
  rules: {meal_cap: 14}
- text: For events of up to 200 people, one steward per 50 is enough. Above 200, you need one per 35.
  rules: {attendees_per_steward: 35}
- text: 'Small events (≤ 50): 5 days'' notice. Medium events (51–300): 10 days. Large events (> 300): 20 days.'
  rules: {notice_days: 10}
- text: The application deadline is D-14 for events under 200 people and D-30 otherwise.
  rules: {notice_days: 30}
- text: Apply at least 72 hours before events of up to 400 people.
  rules: {notice_days: 3}
- text: You must give 10 days' notice. Late applications (fewer than 10 days before) incur a £25 fee. Applications cannot be made more than 6 months in advance.
  rules: {notice_days: 10}
- text: Risk assessments are due 10 days before the event; the event request itself is due 25 days before.
  rules: {notice_days: 25}
- text: Gifts and prizes must not exceed $50 per item.
  rules: {prize_cap: 50}
- text: Winners may receive a prize worth up to €40.
  rules: {prize_cap: 40}
- text: Unspent contingency (normally 10% of the budget) is returned. Every budget includes a 10% contingency.
  rules: {contingency_rate: 0.1}
- text: Allow 10 per cent on top of your costs in case things go wrong.
  rules: {contingency_rate: 0.1}
- text: |-
    活动分为A、B、C三类：A类为参加人数500人及以上的活动；B类为200人及以上、500人以下的活动；C类为200人以下的活动。

    A类活动应提前30日、B类活动应提前15日、C类活动应提前7日提出申请。
  rules: {notice_days: 15}
- text: |-
    | 等级 | 参加人数 | 申报时限 | 安全员配比 |
    |-|-|-|-|
    | Ⅰ级 | N≥500 | 20个工作日 | 1:30 |
    | Ⅱ级 | 100≤N<500 | 10个工作日 | 1:40 |
    | Ⅲ级 | N<100 | 5个工作日 | 1:50 |
  rules: {notice_days: 10, attendees_per_steward: 40}
- text: 用餐标准：早餐每人不超过10元，午餐、晚餐每人不超过30元。
  rules: {meal_cap: 30}
- text: 就餐按每人次叁拾元以内据实报销，茶歇费用不得超过每人次壹拾贰元伍角。
  rules: {meal_cap: 30, refreshment_cap: 12.5}
- text: 预算应含不可预见费，比例为直接费用的5%，最高不超过2000元。
  rules: {contingency_rate: 0.05}
- text: 预备费按不超过总预算的10%编列。
  rules: {contingency_rate: 0.1}
- text: 每30名参加人员应安排1名学生干部负责现场秩序。
  rules: {attendees_per_steward: 30}
- text: 现场工作人员按参加人数的二十分之一配备。
  rules: {attendees_per_steward: 20}
- text: 安全员按每满80人增配1人的标准安排，起配2人。
  rules: {attendees_per_steward: 80, least_stewards: 2}
- text: |-
    问：吃饭能报多少？

    答：一个人一顿最多28块，去年是25块。
  rules: {meal_cap: 28}
- text: |-
    问：要安排几个安全员？

    答：40个人配1个，再少也得有2个。
  rules: {attendees_per_steward: 40, least_stewards: 2}
- text: |-
    第五条 餐费每人每餐不超过25元。

    ## 补充规定

    自2026年9月起，第五条的餐费标准提高至每人每餐32元。
  rules: {meal_cap: 32}
- text: 学校原则上要求提前10天申报，其中200人以上的提前20天。
  rules: {notice_days: 20}
- text: 根据《大型群众性活动安全管理条例》，1000人以上的活动须提前20日向公安机关申请许可。校内活动须提前7日向团委申请。
  rules: {notice_days: 7}
- text: 院级及以下活动提前5个工作日申报，校级及以上活动提前12个工作日申报。
  rules: {notice_days: 12}
- text: 奖品单价限200元以内，纪念品单价限30元以内。
  rules: {prize_cap: 200}
- text: 总预算1万元以下的由团委书记审批，1万元至5万元的由分管校领导审批，5万元以上的提交校长办公会审议。
  rules: {approval_above: 10000}
- text: 报销单据须于活动后10个工作日内提交，最迟不得跨学期。
  rules: {receipts_days: 10}
- text: 活動須於舉辦前14天提出申請。餐費每人每餐以新臺幣100元為限。每50人應配置1名安全人員。
  rules: {notice_days: 14, meal_cap: 100, attendees_per_steward: 50}
- text: 'Main Hall: 420 seated theatre-style, 240 at round tables, 600 standing.'
  rules: {venue_capacity: 420}
- text: The Main Hall has 380 fixed seats and a fire limit of 450.
  rules: {venue_capacity: 380}
- text: Seated capacity is 380 in the Main Hall, 120 in the Green Room and 60 in the Annexe.
  rules: {venue_capacity: 380}
- text: You can use the Main Hall (380 seats) or the Green Room (120 seats).
  rules: {venue_capacity: 380}
- text: |-
    | Venue | Max. (seated) | Max. (standing) | Fee |
    |-|-|-|-|
    | Main Hall | 380* | 500 | £90 |
  rules: {venue_capacity: 380}
- text: |-
    | Building | Room | Capacity |
    |-|-|-|
    | Union | Main Hall | 380 seated; 500 standing |
    | Union | Loft | 50 |
  rules: {venue_capacity: 380}
- text: The Main Hall is the biggest room. It seats 380.
  rules: {venue_capacity: 380}
- text: |-
    ## Main Hall

    Capacity: 380 seated, 500 standing.
  rules: {venue_capacity: 380}
- text: The Main Hall, refurbished in 2019 at a cost of £2m, takes 500 on their feet or 380 in chairs.
  rules: {venue_capacity: 380}
- text: Proposals are due 15 business days before the event for programs with an expected attendance of 100-499. The Office will confirm within 3 business days, and no later than 5 business days before
    the event.
  rules: {notice_days: 15}
- text: |-
    Events for more than 100 but not more than 400 people: at least 21 days' notice.

    Events for more than 400: at least 42 days' notice.
  rules: {notice_days: 21}
- text: Where attendance will not exceed 99, notice of 7 days suffices. Where it is 100 or more but below 500, 14 days is required. At 500 and above, 28 days is required.
  rules: {notice_days: 14}
- text: |-
    Notice depends on size.

    - Fewer than 50: 5 working days
    - 50 to 349: 10 working days
    - 350 and up: 20 working days
  rules: {notice_days: 10}
- text: |-
    Class: 3 days' notice

    Department: 7 days' notice

    University: 14 days' notice

    Inter-university: 28 days' notice
  rules: {notice_days: 14}
- text: |-
    | Type of event | Under 100 guests | 100 guests or more |
    |-|-|-|
    | Talks | 5 days' notice | 10 days' notice |
    | Balls and concerts | 15 days' notice | 30 days' notice |
  rules: {notice_days: 30}
- text: |-
    Minimum notice in working days:

    | Event | Up to 100 | 101-250 | Over 250 |
    |-|-|-|-|
    | Talk | 5 | 8 | 10 |
    | Concert | 10 | 15 | 25 |
  rules: {notice_days: 25}
- text: |-
    | When | What |
    |-|-|
    | 6 weeks before | Submit the event proposal |
    | 2 weeks before | Send posters for approval |
    | 3 days before | Confirm numbers |
    | 10 days after | Submit receipts |
  rules: {notice_days: 42, receipts_days: 10}
- text: |-
    The following must be submitted 20 days before the event:

    - the event form;
    - a budget.

    The speaker's biography is needed 5 days before.
  rules: {notice_days: 20}
- text: A stall holder must apply 30 days before the fair. Organisers must apply 14 days before their event.
  rules: {notice_days: 14}
- text: Approval must be sought four weeks before the event (six is recommended).
  rules: {notice_days: 28}
- text: We recommend applying 8 weeks ahead, but the minimum notice is 3 weeks.
  rules: {notice_days: 21}
- text: The cost of a meal, inclusive of VAT and service, shall not exceed twenty-two pounds fifty per head.
  rules: {meal_cap: 22.5}
- text: Meals are capped at $20/person and snacks at $7/person. Pizza from the campus vendor costs about $12 each.
  rules: {meal_cap: 20, refreshment_cap: 7}
- text: A guest speaker's dinner may cost up to £45. For attendees, meals may cost up to £15 per head.
  rules: {meal_cap: 15}
- text: Meals on overnight trips are limited to £25 per person per day. Meals at events are limited to £12 per person.
  rules: {meal_cap: 12}
- text: Food may take up no more than 40% of the budget and no more than £14 for each person attending.
  rules: {meal_cap: 14}
- text: Catering is limited to £15 per head, of which no more than £3 may be for drinks.
  rules: {meal_cap: 15}
- text: |-
    Per head limits

    Meal £14.00

    Refreshments £4.50
  rules: {meal_cap: 14, refreshment_cap: 4.5}
- text: The budget shall include a contingency of not less than 8%. No more than 50% of the contingency may be spent without approval.
  rules: {contingency_rate: 0.08}
- text: Budgets must carry a 10% contingency. Overspends of more than 5% must be reported. A 25% deposit is due on booking.
  rules: {contingency_rate: 0.1}
- text: Societies must keep reserves of 20% of annual income. Each event budget must include a contingency of 6%.
  rules: {contingency_rate: 0.06}
- text: For every £100 of planned spending, set aside £5 as a contingency.
  rules: {contingency_rate: 0.05}
- text: There must be at least three stewards, plus one more for every 50 attendees.
  rules: {least_stewards: 3, attendees_per_steward: 50}
- text: 'Stewards: one per 50 attendees or part of 50 (so 120 attendees need three).'
  rules: {attendees_per_steward: 50}
- text: You need one steward per 50 people. An event of 220 people therefore needs five stewards.
  rules: {attendees_per_steward: 50}
- text: One steward per 40 attendees is required, of whom at least one must be first-aid trained. Stewards may work no more than 6 hours.
  rules: {attendees_per_steward: 40, first_aiders: 1}
- text: One steward is needed per 60 attendees, and one steward at each of the 4 exits.
  rules: {attendees_per_steward: 60}
- text: At least two committee members must attend. Provide one steward for each 50 guests, with no event having fewer than 2.
  rules: {attendees_per_steward: 50, least_stewards: 2}
- text: The steward ratio is 1:50 for seated events and 1:30 for standing events.
  rules: {attendees_per_steward: 50}
- text: Events with a total budget of $5,000 or more must be approved by the Dean. Any single purchase over $500 needs the Treasurer's signature.
  rules: {approval_above: 5000}
- text: Receipts are required for all spending over £10 and must be handed in within 14 days of the event.
  rules: {receipts_days: 14}
- text: Prizes over £25 must be signed for. No prize may be worth more than £80.
  rules: {prize_cap: 80}
- text: 'Main Hall (600 m², hire £120 a day): 380 seated, 500 standing.'
  rules: {venue_capacity: 380}
- text: The Main Hall seats 380, including 6 wheelchair spaces; its stage holds no more than 30 performers.
  rules: {venue_capacity: 380}
- text: 'Capacities (seated / standing): Main Hall 380 / 500; Loft 50 / 80.'
  rules: {venue_capacity: 380}
- text: |-
    | Venue | Capacity 2024 | Capacity 2026 |
    |-|-|-|
    | Main Hall | 450 | 380 |
  rules: {venue_capacity: 380}
- text: |-
    The Main Hall holds 450 seated.

    ## Amendment

    The seated capacity of the Main Hall is reduced from 450 to 380.
  rules: {venue_capacity: 380}
- text: 小型活动（100人以下）须提前3天、中型活动（100至500人）须提前7天、大型活动（500人以上）须提前15天提交申请。
  rules: {notice_days: 7}
- text: 活动申请实行分级管理。参加人数100人以内的，提前5日；超过100人不超过400人的，提前10日；超过400人的，提前20日。
  rules: {notice_days: 10}
- text: 举办讲座、论坛，提前5个工作日申报；举办晚会、比赛等其他活动，提前10个工作日申报。
  rules: {notice_days: 10}
- text: 活动应提前10个工作日申报，场地应提前15个工作日预约，经费预算提前5个工作日报财务处。
  rules: {notice_days: 10}
- text: 申请应提前十个工作日（不含活动当日）提交，审批部门应于活动前三个工作日予以答复。
  rules: {notice_days: 10}
- text: 学生工作餐标准为30元/人/餐，指导教师为50元/人/餐。
  rules: {meal_cap: 30}
- text: 活动时间超过4小时的，可安排工作餐，标准不超过每人35元；不足4小时的只安排茶歇，每人不超过15元。
  rules: {meal_cap: 35, refreshment_cap: 15}
- text: 餐饮费（含饮料）人均不得超过40元，且不得超过总预算的30%。
  rules: {meal_cap: 40}
- text: 餐费上限由原来的25元提高到30元，自2026年9月1日起执行。
  rules: {meal_cap: 30}
- text: 每人每餐不超过35元（2019年版为25元）。
  rules: {meal_cap: 35}
- text: 应急预备金不低于预算总额的5%，不高于10%。
  rules: {contingency_rate: 0.05}
- text: 安全员人数不得少于参加人数的2.5%，且不少于3人。
  rules: {attendees_per_steward: 40, least_stewards: 3}
- text: 200人以下的活动每50人配1名安全员；200人以上的，每40人配1名，且总数不少于6名。
  rules: {attendees_per_steward: 40, least_stewards: 6}
- text: 大学生活动中心大礼堂核定容量为八百人，其中楼座200人。
  venue: 大礼堂
  rules: {venue_capacity: 800}
- text: 校内场地及可容纳人数为：求是报告厅（260人）、体育馆（坐席1200人，站立2000人）、B201教室（90人）。
  venue: 体育馆
  rules: {venue_capacity: 1200}
- text: 使用艺术中心小剧场的，入场人数不得超过220人。
  venue: 小剧场
  rules: {venue_capacity: 220}
- text: 预算超过 1.2 万元的，须报分管校领导审批。
  rules: {approval_above: 12000}
- text: Forms are due ten clear days before a class or society-only event, twenty before a faculty event and thirty before a whole-campus event.
  rules: {notice_days: 30}
- text: Notice of an event shall be given not less than 14 days before it takes place or, where more than 200 persons are expected, 28 days.
  rules: {notice_days: 28}
- text: If you're expecting 200 people or fewer, we need two weeks. Expecting more than that? Give us a month's notice.
  rules: {notice_days: 30}
- text: |-
    | Expected attendance | Apply by (days before) | Reply within (days) |
    |-|-|-|
    | 1–80 | 7 | 2 |
    | 81–350 | 21 | 5 |
  rules: {notice_days: 21}
- text: |-
    ## How much notice

    - Up to 100 attendees – 10 days
    - 101 or more – 20 days
  rules: {notice_days: 20}
- text: The per-head ceiling for a meal is £19, and for refreshments alone £5.
  rules: {meal_cap: 19, refreshment_cap: 5}
- text: Feeding people? The most you can claim is $18 each.
  rules: {meal_cap: 18}
- text: 'A kai or meal allowance of up to NZ$20 per head is available (2024: NZ$17).'
  rules: {meal_cap: 20}
- text: Add a further 12.5% as a float for the unplanned.
  rules: {contingency_rate: 0.125}
- text: You'll need a sober host for every 20 guests (minimum 2).
  rules: {attendees_per_steward: 20, least_stewards: 2}
- text: Appoint one safety officer for each 75 people and never fewer than two.
  rules: {attendees_per_steward: 75, least_stewards: 2}
- text: Budgets of more than £4,000 are decided by the Trustees.
  rules: {approval_above: 4000}
- text: Reimbursement requests close 30 days after the event date.
  rules: {receipts_days: 30}
- text: 'Prize pool: £300 in all, with no single award above £75.'
  rules: {prizes_cap: 300, prize_cap: 75}
- text: The Main Hall is licensed for 700 (450 when seated).
  rules: {venue_capacity: 450}
- text: Main Hall — seated 450 — standing 700
  rules: {venue_capacity: 450}
- text: |-
    | Venue | Sitting | Dancing |
    |-|-|-|
    | Main Hall | 450 | 700 |
  rules: {venue_capacity: 450}
- text: 活动按规模分三档报批：五十人以内提前三日，五十一至三百五十人提前七日，三百五十人以上提前十四日。
  rules: {notice_days: 7}
- text: 校级活动的申请时限为活动前十五个工作日，其他活动为五个工作日。
  rules: {notice_days: 15}
- text: 学校层面举办的活动应提前二十天申报，二级学院举办的提前十天。
  rules: {notice_days: 20}
- text: 就餐标准：每人每餐叁拾伍圆整。
  rules: {meal_cap: 35}
- text: 餐标30元/人，茶歇减半。
  rules: {meal_cap: 30}
- text: 按预算的百分之七点五安排不可预见支出。
  rules: {contingency_rate: 0.075}
- text: 留出预算的8%作为应急之用。
  rules: {contingency_rate: 0.08}
- text: 每六十名观众设一名场务，场务总数不低于三名。
  rules: {attendees_per_steward: 60, least_stewards: 3}
- text: 安全员按1名/50人配备。
  rules: {attendees_per_steward: 50}
- text: 经费超过1万元的，提交党委学工部研究。
  rules: {approval_above: 10000}
- text: |-
    | 场地 | 可容纳（坐/站） |
    |-|-|
    | 大礼堂 | 800/1100 |
  venue: 大礼堂
  rules: {venue_capacity: 800}
- text: 思源堂有座位六百二十个，青春广场最多九百人。
  venue: 思源堂
  rules: {venue_capacity: 620}
- text: 博雅礼堂翻新后，座位由原来的500个减少到460个。
  venue: 博雅礼堂
  rules: {venue_capacity: 460}
