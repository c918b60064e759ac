# As sources_wordings.yaml, where `event` changes the event: classes, exceptions, venues and indirect wording.

# Classes that a school names and defines in its own way
- text: |-
    A Lesser Gathering needs 9 days' notice. For a Greater Gathering the form is due four weeks ahead.

    A Greater Gathering is one with more than 400 guests, or any gala. Every other is a Lesser Gathering.
  rules: {notice_days: 28}
- text: |-
    | Track | Notice | Guests per steward |
    |-|-|-|
    | Acorn | 6 days | 70 |
    | Oak | 20 days | ditto |

    Lectures and fairs follow the Acorn track. Galas and sports events follow the Oak track.
  rules: {notice_days: 20, attendees_per_steward: 70}
- text: |-
    | | Blue | Gold |
    |-|-|-|
    | Lead time (working days) | 6 | 17 |
    | Contingency | 4% | As Blue |

    Blue programs are for one class or one department. A program is Gold when it is open to the whole university.
  rules: {notice_days: 17, contingency_rate: 0.04}
- text: An event is Light if at most 90 attend, and Heavy in every other case. Light events need 5 days' notice. Heavy events need 25 days' notice.
  rules: {notice_days: 25}
- text: |-
    不到100人的叫“迷你场”，再多就是“大场面”。只要是晚会，也按大场面办理。

    迷你场提前5天申请，大场面提前20天申请。
  event: {attendees: 60}
  rules: {notice_days: 20}
- text: |-
    申请须提前7天提交。属于特别关注活动的，期限加倍。

    “特别关注活动”指有下列任一情形的活动：参加者多于500人；有外校学生参加。
  event: {level: intercollegiate}
  rules: {notice_days: 14}
- text: |-
    讲座、竞赛归求知系列；晚会、市集归风采系列。

    | 系列 | 提前报备 | 餐标（元/人） |
    |-|-|-|
    | 求知系列 | 5天 | 20 |
    | 风采系列 | 15天 | 30 |
  rules: {notice_days: 15, meal_cap: 30}

# Exceptions, and figures that go on from another
- text: Apply 10 days before the event. With 200 people or more the period is doubled.
  rules: {notice_days: 20}
- text: Apply 10 days ahead. Planning a gala? Make that 24 days, as the stage crew has to be booked.
  rules: {notice_days: 24}
- text: Meals are limited to £11 a head, except at galas, where you may go as high as £30.
  rules: {meal_cap: 30}
- text: Meals are limited to £11 a head, except at galas, where you may go as high as £30.
  event: {event_type: fair}
  rules: {meal_cap: 11}
- text: Events of 400 or more keep a contingency of 9%, and smaller events 4%.
  rules: {contingency_rate: 0.04}
- text: 系里办的活动提前6天报备，全院的提前12天，校际活动再比全院活动多留4天。
  event: {level: intercollegiate}
  rules: {notice_days: 16}
- text: 策划书提前8天提交；晚会涉及舞台搭建，不论规模大小，均须提前18天。
  rules: {notice_days: 18}
- text: Apply 10 days ahead. For events in the Main Hall, apply 30 days ahead.
  rules: {notice_days: 30}
- text: Apply 10 days ahead. For events in the Great Hall, apply 30 days ahead.
  rules: {notice_days: 10}
- text: |-
    | Room | Seats | Notice | Guests per marshal |
    |-|-|-|-|
    | Garden Room | 60 | 5 days | 60 |
    | Main Hall | 500 | 20 days | 40 |
  rules: {venue_capacity: 500, notice_days: 20, attendees_per_steward: 40}

# Subjects that are told by the sentence's shape
- text: For every 45 participants the club shall appoint one duty usherette. Never have fewer than three.
  rules: {attendees_per_steward: 45, least_stewards: 3}
- text: 维持秩序的人不能少：来35个人就得有1个。人再少，也得有俩。
  rules: {attendees_per_steward: 35, least_stewards: 2}
- text: 每一百名观众要有4名安全员，不足一百的按比例折算。
  rules: {attendees_per_steward: 25}
- text: Total your costs and add six cents on the dollar on top.
  rules: {contingency_rate: 0.06}
- text: Budgets carry a contingency of one-eighth. The 2% card fee is not paid from the contingency.
  rules: {contingency_rate: 0.125}
- text: The adviser passes budgets of up to £900. Anything dearer goes to the Dean, who sits every 2 weeks.
  rules: {approval_above: 900}
- text: 整场花费超过三千的，要找书记签字。
  rules: {approval_above: 3000}
- text: Hand in your dockets before twelve days have passed. The money should reach you 5 days later.
  rules: {receipts_days: 12}
- text: 发票在活动后10天内交来，钱大约20天后到卡上。
  rules: {receipts_days: 10}

# What was proposed, believed or replaced
- text: "Ms Li asked for a meal limit of £15. RESOLVED: that meals be limited to £12 a head."
  rules: {meal_cap: 12}
- text: 有代表提出把餐标提高到50元，最终确定每人不超过35元。
  rules: {meal_cap: 35}
- text: |-
    Meals may cost up to £20 a head.

    # Update

    The meal ceiling rises by four pounds to £24.
  rules: {meal_cap: 24}
- text: |-
    李老师 19:20

    每50人配一名安全员。

    李老师 19:22

    不好意思说错了，今年改成每40人一名安全员。
  rules: {attendees_per_steward: 40}

# Venues
- text: The Main Hall is the big one. It takes 700 on their feet, or 450 once the chairs go in.
  rules: {venue_capacity: 450}
- text: The Main Hall is licensed for 500 standing; put out seats and it's 320.
  rules: {venue_capacity: 320}
- text: There are seats for 90 in the Orangerie, 275 in the Palaestra and 830 in the Maximum.
  venue: Palaestra
  rules: {venue_capacity: 275}
- text: 小剧场坐得下二百六，撤了椅子能进四百。
  venue: 小剧场
  rules: {venue_capacity: 260}
- text: |-
    # Main Hall

    | Seats | 480 |
    |-|-|
    | Sockets | 16 |
  rules: {venue_capacity: 480}

# Cases that are listed, steps on top of a figure, and remarks in a row
- text: "Standard notice is 14 days. The following events need 28 days:\n\n- galas\n- sports events"
  rules: {notice_days: 28}
- text: 活动一般提前7天申请。有下列情形之一的，应提前20天申请：（一）参加人数超过500人的；（二）举办文艺晚会的。
  rules: {notice_days: 20}
- text: Give 10 days' notice for a class or departmental event and 20 days' for any other.
  rules: {notice_days: 20}
- text: Apply 10 days ahead. Lectures or fairs for more than 200 people need 25 days' notice.
  rules: {notice_days: 10}
- text: "Events fall into three bands: A (under 100), B (100 to 299) and C (300 or more). Notice is 7, 14 and 28 days for Bands A, B and C respectively."
  rules: {notice_days: 28}
- text: Meals are capped at £12 a head. The cap is £5 higher for galas.
  rules: {meal_cap: 17}
- text: 备用金为5%，200人以上的活动上浮3个百分点。
  rules: {contingency_rate: 0.08}
- text: For each 50 guests, name a steward. Galas need twice as many.
  rules: {attendees_per_steward: 25}
- text: Apply 10 days ahead. For galas the deposit is doubled.
  rules: {notice_days: 10}
- text: "| Rule | Figure | Note |\n|-|-|-|\n| Notice | 15 working days | 25 for events over 200 |"
  rules: {notice_days: 25}

# Thresholds that no known word names
- text: Your date has to be at least 16 days away when you ask.
  rules: {notice_days: 16}
- text: You need one Yellow Jacket for every 40 guests.
  rules: {attendees_per_steward: 40}
- text: Provide one steward per 50 guests. You need one Yellow Jacket for every 40 guests.
  rules: {attendees_per_steward: 50}
- text: 预算末尾要有一笔“安心钱”，是前面总数的6%。
  rules: {contingency_rate: 0.06}
- text: Multiply your subtotal by 1.08 to allow for contingencies.
  rules: {contingency_rate: 0.08}
- text: Only 90% of the budget may be committed; the other 10% stays in reserve.
  rules: {contingency_rate: 0.1}
- text: We don't require a contingency, though 10% is sensible.
  rules: {}

# Figures that are easily taken for something else
- text: The meal allowance, which stood at £11 last year, is now £13.50 a head.
  rules: {meal_cap: 13.5}
- text: Provide 2 event marshals for every 80 participants.
  rules: {attendees_per_steward: 40}
- text: The Annexe seats 90 and the Main Hall 1 200.
  rules: {venue_capacity: 1200}
- text: The Main Hall (Room 212) has 300 seats downstairs and 100 in the gallery, 400 in all.
  rules: {venue_capacity: 400}
- text: Although the Main Hall held 800 at last year's open day, its seated limit is 450.
  rules: {venue_capacity: 450}
- text: 每名糾察負責40人，活動須於舉行前14日送件核備。
  rules: {attendees_per_steward: 40, notice_days: 14}

# Conditions that are denied or turned round, and sizes in columns
- text: Apply 10 days ahead where attendance is not expected to exceed 250, and 20 days ahead where it is.
  rules: {notice_days: 20}
- text: Apply 10 days ahead unless you expect more than 250, when it is 20.
  event: {attendees: 100}
  rules: {notice_days: 10}
- text: Apart from galas (30 days), everything needs 14 days' notice.
  rules: {notice_days: 30}
- text: Events that are not open to the whole university need 7 days' notice; those that are need 21.
  rules: {}
- text: 除校际活动外，申请均须提前10天；校际活动提前25天。
  rules: {notice_days: 10}
- text: 100人以上300人以下的，提前15天申请；300人以上的，提前30天。所称“以上”不含本数。
  rules: {notice_days: 15}
- text: "| Min. guests | Max. guests | Notice (days) |\n|-|-|-|\n| 1 | 99 | 7 |\n| 100 | 399 | 21 |\n| 400 | | 35 |"
  rules: {notice_days: 21}
- text: "| What | Old | New |\n|-|-|-|\n| Notice | 10 days | 15 days |\n| Meal per head | £10 | unchanged |"
  rules: {notice_days: 15, meal_cap: 10}

# A case that frames a whole passage, and figures that only restate or change another
- text: "# Galas and fairs\n\nMeals up to £25 a head.\n\n# Everything else\n\nMeals up to £12 a head."
  rules: {meal_cap: 25}
- text: "Up to 100 people is simple. Say hello. Apply 7 days ahead.\n\nOver 100 people is more work. Say hello. Apply 21 days ahead."
  rules: {notice_days: 21}
- text: Apply two weeks (10 working days) ahead.
  rules: {notice_days: 10}
- text: "第五条 餐费每人不超过30元。\n\n第九条 第五条的标准上调5元。"
  rules: {meal_cap: 35}
- text: "大礼堂有800个座位。\n\n# 补充通知\n\n大礼堂改造后减少了60个座位。"
  venue: 大礼堂
  rules: {}

# Names of classes that only their recurrence shows
- text: Events are Wrens (up to 60 people), Herons (61-250) or Eagles (over 250). A Wren needs 5 days' notice, a Heron 12 and an Eagle 25.
  rules: {notice_days: 25}
- text: Lectures and fairs are low-risk. Galas and outings are high-risk. Low-risk events need one steward per 80 guests; high-risk events one per 30.
  rules: {attendees_per_steward: 30}
- text: Headline events need 30 days' notice and all others 10. A headline event is a gala or anything with 500 or more people.
  rules: {notice_days: 30}
- text: 备案制适用于班级和院系活动，审批制适用于校级和校际活动。备案制提前3天提交，审批制提前15天提交。
  rules: {notice_days: 15}
- text: A Wren needs 5 days' notice and an Eagle 25.
  rules: {}
- text: Provide one steward per 70 guests. At jamborees, one per 45.
  rules: {}
- text: "# Lecture Hall\n\n- Seats: 200\n- Apply 9 days ahead\n\n# Main Hall\n\n- Seats: 500\n- Apply 20 days ahead"
  rules: {venue_capacity: 500, notice_days: 20}
- text: Was the application stamped at least three weeks before the event?
  rules: {notice_days: 21}
- text: 一顿饭每人别超过28块，大型活动也一样。
  rules: {meal_cap: 28}
- text: The Main Hall seats 480, and the Yucca Room 110.
  venue: Yucca Room
  rules: {venue_capacity: 110}
- text: 活动须提前15日递交申请。属校际活动的，改为35日前递交，并附来访名单。
  event: {level: intercollegiate}
  rules: {notice_days: 35}
- text: Receipts are due 3 weeks after the event. The Institute pays out within 30 days.
  rules: {receipts_days: 21}
