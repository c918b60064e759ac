# How people speak of a campus event.

shared:
  attendees:
    kind: count
    title: {en: attendees, zh: 参加人数}
    question: {en: "How many people will attend?", zh: 预计有多少人参加？}
    about: how many people will be at this event in all
    required: true
    least: 1
    most: 100000
    typical: [15, 3000]
    names: >-
      attendance, expected attendance, headcount, head count, number of people, no. of people, number of attendees, turnout,
      audience, crowd, participants, guests, group size, how many, footfall, numbers, party of, group of, our class of, a class of, total present, number present, seats taken, seats filled, places taken, tickets sold, tickets have been sold,
      through the door, house of, 多少人, 几个人, 人数, 总人数, 参与人数,
      预计人数, 到场人数, 活动人数, 参赛人数, 出席人数, 规模, 活动规模, 观众人数, 人流量, 客流
    hints: >-
      expect, expecting, expected, coming, going, attending, attend, signed up, registered, registration, reservations, confirmed, taking part, joining,
      turn up, show up, all, altogether, in all, in total, plan for, cater for, catering for, listening, present, reckon, anticipate, estimate, est, probably, accepted, invited, reserved, rsvp, for, helpers, strong, 参加, 参与, 参赛, 出席, 预计,
      估计, 估摸, 到场, 实际, 一共, 总共, 共, 合计, 报名, 大概, 左右, 来, 听众, 观众
    counts: >-
      people, persons, ppl, pax, attendees, guests, students, participants, of us, visitors, members, volunteers, heads,
      spectators, classmates, freshers, freshmen, runners, players, contestants, entrants, listeners, attending, coming, going,
      taking part, joining, expected, delegates, athletes, competitors, swimmers, hikers, walkers, undergrads, undergraduates,
      postgrads, graduates, first years, alumni, pupils, folks, peeps, kids, children, buyers, diners, playing, walking, listening, watching, sign ups, signups, learners,
      scholars, youngsters, juniors, seniors, sophomores, individuals, souls, bodies, viewers, coders, debaters, donors, shoppers, 人, 名, 位,
      个人, 来人, 多人, 余人, 号人, 来号人, 来个人, 多个人, 人次, 名同学, 位同学, 个同学, 名学生, 个学生, 名师生, 名志愿者, 个志愿者,
      名观众, 名选手, 名新生, 个新生, 名运动员
    groups: >-
      teams, groups, classes, coaches, buses, minibuses, vans, cars, boats, tables, squads, sides, crews, clubs, societies,
      schools, colleges, departments, houses, rows, dorms, cohorts, sections, faculties, pairs, lines, choirs, bands, delegations, tents, rooms, 班, 个班, 班级, 个班级, 组, 个组, 小组, 个小组, 队,
      个队, 支, 支队, 队伍, 支队伍, 支球队, 支代表队, 桌, 车, 辆, 辆车, 辆大巴, 宿舍, 个宿舍, 个寝室, 个学院, 个系, 个社团, 所学校,
      所高校, 排, 条船, 艘, 支战队, 个连, 个部门, 个专业, 个年级, 个支部, 个方阵
    fallbacks: [men + women]
  date:
    kind: date
    title: {en: date, zh: 活动日期}
    question: {en: "On what date is the event?", zh: 活动定在哪一天？}
    about: the day on which this event takes place
    required: true
    names: >-
      event date, day, when, held on, scheduled for, takes place, event is on, event itself, 日期, 时间, 活动时间, 举办时间, 比赛日,
      比赛时间, 正式演出, 定在, 定于
    hints: "on, hold, holding, move, moved, postpone, 办, 举办, 举行, 改到, 推迟"
  budget_cap:
    kind: money
    title: {en: budget cap, zh: 经费上限}
    about: the most that the whole event may cost
    per: attendees
    least: 0
    most: 1000000000
    typical: [300, 200000]
    names: >-
      budget, cap, capped, spending limit, limit, ceiling, budget ceiling, total budget, funding, funds, funds requested, amount, at most,
      no more than, max, maximum, max spend, up to, not exceed, exceed, go over, go above, go beyond, spend more than, cost more than, tops, to spend, can spend, to play with, to work with,
      kitty, grant, all in, expenditure, come in under, keep it under, allowance, 预算, 总预算, 经费, 班费, 上限, 预算上限, 不超过, 不能超过, 不得超过, 别超过, 别超, 不超, 最多, 顶多,
      封顶, 以内, 之内, 为限, 控制在, 总费用, 金额, 总额, 总开销, 总支出, 成本, 拨款
    hints: >-
      spend, spending, money, cost, under, below, within, afford, approved, available, allocated, awarded, signed off, set aside, treasurer, finance, gave us, given, granted, total, have, got, pot, need,
      put in, chip in,
      钱, 花, 花费, 费用, 开销, 开支, 资金, 批了, 拨了, 给了, 申请, 交, 出, 凑, 人均
  level:
    kind: choice
    title: {en: level, zh: 活动级别}
    names: scope, 级别, 范围
    choices: class, department, university, intercollegiate
    titles:
      class: {en: class, zh: 班级}
      department: {en: department, zh: 院系级}
      university: {en: university, zh: 校级}
      intercollegiate: {en: intercollegiate, zh: 校际}
    includes: {intercollegiate: [university]}
    said:
      class: >-
        class level, our class, my class, whole class, one class, class only, classmates, tutor group, 我们班, 咱们班, 俺们班, 咱班, 我班,
        本班, 全班, 班里, 班上, 班内, 班级活动, 班级内部
      department: >-
        departmental, department level, dept level, department wide, dept wide, whole department, entire department,
        department only, faculty level, faculty wide, whole faculty, inter class, interclass, 院级, 系级, 院系级, 学院级, 全院, 全系,
        全学院, 院运会, 院运动会, 系运动会, 院内, 系内, 学院内部, 班际
      university: >-
        university wide, university level, whole university, entire university, across the university, uni wide, uni level,
        whole uni, campus wide, whole campus, entire campus, across campus, school wide, whole school, college wide, all campus,
        student body, all university, whole college, entire school, all departments, every department, all faculties, every faculty, inter departmental, inter faculty, 校级,
        全校, 校运会, 校运动会, 学校层面, 各学院, 各院系, 每个学院, 所有学院, 全体师生, 全体在校, 院际
      intercollegiate: >-
        inter collegiate, inter university, interuniversity, inter uni, intervarsity, varsity, inter school, inter college,
        cross university, several universities, other universities, different universities, between universities,
        multi university, neighbouring universities, neighboring universities, other colleges, other unis, other schools,
        other institutions, other campuses, rival university, visiting teams, joint with, universities in,
        our university and, our uni and, our college and, another university, partner universities, 校际, 跨校, 多校, 两校, 三校, 四校, 五校, 六校, 高校联合, 高校联赛, 所高校, 所大学,
        所学校, 所院校, 兄弟院校, 兄弟高校, 其他高校, 其他学校, 外校队, 友校, 邻校, 隔壁学校, 高校之间, 大学联合, 大学共同, 大学一起, 学校联合, 大学联赛, 各高校, 全市高校, 联校
    suggested:
      class: class, 班级, 班委, 班费
      department: >-
        department, dept, faculty, every class, each class, all classes, majors, 各班, 每个班, 院系, 学院, 系里, 院里, 我们系, 我们院, 我院, 我系, 咱们院, 咱们系, 本院, 本系, 系学生, 系同学, 系的
      university: university, uni, every student, all students, any student
      intercollegiate: universities, unis, colleges
  event_type:
    kind: choice
    title: {en: type of event, zh: 活动类型}
    names: type, kind, 类型
    choices: gala, sports, lecture, competition, fair, volunteer, outing
    titles:
      gala: {en: gala, zh: 文艺晚会}
      sports: {en: sports, zh: 体育活动}
      lecture: {en: lecture, zh: 讲座}
      competition: {en: competition, zh: 比赛}
      fair: {en: fair, zh: 展会集市}
      volunteer: {en: volunteer, zh: 志愿服务}
      outing: {en: outing, zh: 集体出游}
    expected: true
    includes: {sports: [competition], volunteer: [outing]}
    said:
      gala: >-
        concert, talent show, variety show, evening show, prom, recital, music night, new year party, welcome party, revue,
        cabaret, 晚会, 汇演, 会演, 联欢, 音乐会, 演唱会, 舞会, 音乐节, 春晚
      sports: >-
        sport, sports day, sports meet, athletics, track and field, track meet, fun run, charity run, colour run, color run, night run, km run, k run, road race,
        marathon, cross country, football,
        soccer, futsal, five a side, basketball, volleyball, netball, handball, dodgeball, softball, baseball, badminton, tennis,
        table tennis, ping pong, rugby, cricket, hockey, frisbee, tug of war, swim meet, swimming gala, regatta, triathlon, 运动会,
        校运会, 院运会, 体育, 田径, 篮球, 足球, 排球, 羽毛球, 乒乓球, 网球, 棒球, 飞盘, 拔河, 跳绳, 马拉松, 长跑, 越野跑, 荧光跑, 夜跑,
        接力赛, 球赛, 游泳比赛, 游泳赛, 龙舟
      lecture: >-
        seminar, keynote, colloquium, symposium, guest talk, a talk, panel discussion, webinar, masterclass, 讲座, 报告会, 学术报告,
        作报告, 做报告, 宣讲, 分享会, 研讨会, 论坛, 讲坛, 沙龙, 讲学
      competition: >-
        contest, hackathon, debate, quiz, olympiad, pitch battle, battle of the bands, moot, spelling bee, 比赛, 大赛, 竞赛, 辩论,
        挑战赛, 选拔赛, 黑客松, 决赛, 初赛, 复赛, 竞答
      fair: >-
        fayre, fete, flea market, night market, bazaar, expo, swap meet, bake sale, jumble sale, 集市, 市集, 跳蚤市场, 招聘会,
        双选会, 招新, 纳新, 百团大战, 游园会, 展会, 展销会, 博览会, 摄影展, 画展, 书展, 书法展, 作品展,
        义卖
      volunteer: >-
        volunteering, volunteer day, volunteer work, volunteer event, volunteer trip, volunteer activity, community service,
        litter, beach clean, tree planting, plant trees, blood drive, 志愿服务, 志愿活动, 志愿者活动, 志愿行, 做志愿, 当志愿者, 义务, 义工,
        支教, 献血, 捡垃圾, 植树, 净滩
      outing: >-
        trip, excursion, hike, picnic, day out, camping, sightseeing, 春游, 秋游, 郊游, 出游, 踏青, 爬山, 登山, 徒步, 野餐, 野炊,
        远足, 一日游, 两日游, 露营, 游玩
    suggested:
      gala: >-
        party, graduation ball, summer ball, winter ball, black tie, banquet, show, showcase, performances, perform, performers, acts, songs, sing, singing, choir, bands, dance, dancing,
        sketches, skits, comedy, on stage, music, musical, orchestra, open mic, stand up, drama, celebration, karaoke, disco, dj, musicians, singers, dancers, theatre night, pageant, fashion show,
        formal dinner, awards night, entertainment, cast, 歌会, 歌曲, 乐器, 魔术, 戏剧, 脱口秀, 走秀, 派对, 庆典, 之夜, 吹拉弹唱, 唱, 演出, 表演, 文艺, 节目, 才艺, 弹琴, 演奏, 话剧, 朗诵, 跨年, 唱歌, 跳舞, 歌舞, 合唱, 舞蹈, 小品, 相声, 乐队, 登台
      sports: >-
        swim, swimming, races, relay, sprints, long jump, high jump, athletes, runners, laps, lanes, matches, match, game, sporting, tag, obstacle, fitness, gymnastics, boxing, fencing, golf, bowling,
        team games, hoops, baton, hurdles, javelin, shot put, players, ball, kick, goals, league, rowing, cycling, running, racket, nets, bat, yoga, martial arts,
        karate, judo, archery, climbing, skating, 跑, 投篮, 半场, 三对三, 球, 球队, 进球, 射门, 划船, 骑行, 武术, 跆拳道, 滑冰, 健身, 趣味运动, 运动员, 游泳, 跑步, 赛跑,
        短跑, 百米, 跳远, 跳高, 铅球, 接力, 打球, 踢球
      lecture: >-
        talk, speak, speaker, speech, professor, presentation, q&a, take questions, workshop, listeners, listening, slides, tell us about, explain, discuss, alumnus, author, researcher, address, laureate, novelist, scientist,
        scholar, expert, guest of honour, reading from, present her, present his, her research, his research, fireside chat, forum,
        conference, briefing, training, info session, 校友, 学长, 学姐, 博士, 作家, 聊, 谈谈, 讲, 科普, 普及, 传授, 培训, 座谈, 交流会, 解读, 授课,
        给大家讲, 给我们讲, 讲解, 介绍, 聊聊, 经验, 学者, 主讲, 来讲, 讲讲, 讲一讲, 开讲,
        讲课, 演讲, 教授, 院士, 专家, 听众, 提问, 答疑, 分享, 报告, 前沿
      competition: >-
        compete, tournament, championship, challenge, cup, judges, jury, winner, wins, prizes, contestants, finalists, ranked,
        scored, head to head, best, comp, trivia, judged, judging, score, rank, first place, runner up, finals, semi finals, battle, showdown,
        face off, against each other, chess, esports, entrants, trophy, knockout, pitch, entries, 评比, 评选, 答题, 抢答, 前三名, 胜出, 获胜, 争夺, 赛, 联赛, 参赛, 选手, 评委, 打分, 评分, 名次, 排名, 评出, 冠军, 一等奖, 一较高下, 比拼, 对决, 角逐, 较量, pk
      fair: >-
        stalls, booths, market, exhibition, exhibitors, vendors, employers, recruiters, browse, sell, second hand, buy, sale, swap, exhibit, display, tables out, pitches, traders, shoppers, gazebos, open day, 展, 地摊, 小摊, 闲置,
        旧书, 淘, 美食节, food festival, carnival, 嘉年华, 招募, 企业, recruit, cvs, 招人, 卖, 交换, 置换, 投简历, 用人单位, 摆摊, 设摊,
        摊位, 展位, 展览, 展台, 二手, 逛, 招聘
      volunteer: >-
        volunteer, volunteers, unpaid, clean up, cleanup, rubbish, trash, help out, helping, food bank, soup kitchen, care home,
        elderly, for free, give up, donate, homeless, weeding, gets paid, no pay, without pay, lend a hand, lending a hand, for nothing, animal shelter, shelter, pick up, plastic, clear, tidy,
        pensioners, residents, orphans, nursing home, planting, saplings, 不收钱, 免费帮, 助老, 助残, 扫, 擦, 捡, 看望, 陪, 义诊, 文明劝导, repaint, tutor, good cause, charity work, 不要报酬, 辅导, 种树,
        捐, 孤寡, 留守儿童, 环保, 志愿, 志愿者, 公益, 无偿, 敬老院, 养老院, 福利院, 老人, 打扫, 清理, 清扫, 慰问, 爱心
      outing: >-
        walk, tour, visit to, visit the, coach, seaside, barbecue, bbq, getaway, retreat, day away, ferry, theme park, zoo, museum, scenery, beach day, rafting, kayaking, skiing, boat ride, ramble, trek, trekking, countryside,
        explore, aquarium, amusement park, by train, for the day, just for fun, orchard, 游乐园, 乐园, 景点, 古镇, 摘, 看花, 看日出, 泡温泉, 滑雪, 转转, 逛逛, 逛一天, 玩一天, 看海, 红叶, 赏, 采摘, 漂流, 景区, 风景, 游, 玩, 出去玩, 包车, 旅游, 旅行, 参观, 游览, 烧烤,
        团建, 赏花, 看风景, 散心, 农家乐
  venue:
    kind: span
    form: place
    title: {en: venue, zh: 活动地点}
    about: the place where this event is held
    names: place, location, where, held in, held at, destination, 地点, 场地, 场所, 目的地
    examples: Main Hall, East Stadium, Room 204, Zoom, Microsoft Teams, Google Meet, 大礼堂, 图书馆报告厅, 腾讯会议
  name:
    kind: span
    form: name
    title: {en: name of the event, zh: 活动名称}
    names: event name, title, called, call it, named, titled, rename it, rename it to, 名称, 名字, 活动名, 名为, 叫做, 改名为
  start_time:
    kind: time
    title: {en: start time, zh: 开始时间}
    names: start, starts, starting, begins, kick off, from, time, 开始, 开场, 开演, 集合, 时间
  end_time:
    kind: time
    end: last
    title: {en: end time, zh: 结束时间}
    names: ends, end, ending, until, till, finish, finishes, finishing, back by, back at, done by, 结束, 散场, 返回, 返校
  organiser:
    kind: span
    form: name
    title: {en: organiser, zh: 主办单位}
    names: organizer, organised by, organized by, hosted by, run by, 主办, 主办方, 组织者, 承办单位, 承办方
  purpose:
    kind: span
    form: prose
    title: {en: purpose, zh: 活动目的}
    names: aim, goal, objective, in aid of, 目的, 宗旨, 旨在
  sign_up:
    kind: span
    form: prose
    title: {en: how to sign up, zh: 报名方式}
    names: sign up, signup, registration, register, rsvp, how to join, 报名方法, 报名链接, 报名渠道, 参与方式
  outside_speaker:
    kind: yes_no
    title: {en: outside speaker, zh: 校外主讲人}
    names: >-
      external speaker, guest speaker, guest lecture, visiting speaker, visiting professor, invited speaker, 校外专家,
      校外嘉宾, 校外教授, 外请专家, 外请嘉宾, 外校教授

clues:
  men:
    kind: count
    title: {en: men, zh: 男生人数}
    names: boys, 男生
    counts: men, boys, male students, 名男生, 个男生
    holds: men + women <= attendees
  women: {kind: count, title: {en: women, zh: 女生人数}, names: "girls, 女生", counts: "women, girls, female students, 名女生, 个女生"}
  seats:
    kind: count
    title: {en: seats in the venue, zh: 场地座位数}
    names: capacity, holds, seats, fits, room for, 能坐, 可坐, 容纳, 容量, 座位, 能装, 限载
    counts: seats, seater, 个座位, 座
    holds: attendees <= seats
  helpers:
    kind: count
    title: {en: staff and performers, zh: 工作人员和演员}
    names: committee of, 工作人员, 评委, 裁判, 主持人, 演员, 带队老师, 保安, 嘉宾
    counts: >-
      judges, referees, stewards, marshals, ushers, hosts, performers, speakers, panellists, panelists, organisers, organizers,
      staff, drivers, winners, 位评委, 名评委, 个评委, 名裁判, 名工作人员, 位嘉宾, 名主持人, 位主持人, 位教授, 位专家, 位老师, 名老师
  things:
    kind: count
    title: {en: things, zh: 物品数量}
    names: stalls, booths, sockets, 摊位, 展位, 节目, 参赛高校, 一等奖, 二等奖, 三等奖, 优秀奖, 获奖
    hints: 名称, 名字, 名单, 名次, 位置, 人员  # these only start as a word for people does
    counts: >-
      stalls, booths, stands, sockets, numbers, items, acts, songs, posters, flyers, companies, employers, exhibitors, vendors, universities, rounds,
      prizes, medals, trophies, events, lanes, courts, chairs, microphones, trees, bags, books, 个摊位, 个展位, 个节目, 个项目, 所,
      家, 轮, 棵, 份, 张, 把, 瓶, 箱, 首, 项, 片, 本
  other_money:
    kind: money
    title: {en: a price or prize, zh: 价格或奖金}
    names: >-
      prize, prize money, prize pool, first prize, winner gets, wins, ticket, tickets, tix, entry, entry fee, admission, deposit,
      fee, fare, pitches, price, honorarium, hire, rent, quote, quoted, sponsorship, raise, raised, raise for charity, fundraising target, 奖金,
      一等奖, 冠军, 门票, 票价, 报名费, 摊位费, 讲课费, 场租, 租金, 车费, 押金, 赞助, 筹款, 募捐, 报价
  phone:
    kind: count
    title: {en: phone or room number, zh: 电话或房间号}
    names: >-
      ext, extension, room, item, phone, tel, mobile, contact, contact me, reach me, whatsapp, call, text, ref, reference, form no, id, code, cost centre, cost center, account, bus, route, gate, 分机, 电话, 手机, 联系, 咨询, 微信, qq, 群号,
      房间号, 序号, 编号, 学号, 会议号
  other_time:
    kind: time
    title: {en: another time, zh: 其他时间}
    names: doors, doors open, rehearsal, set up, setup, sound check, check in, deadline, 彩排, 签到, 入场, 布置, 检录, 截止
  other_date:
    kind: date
    title: {en: another date, zh: 其他日期}
    names: >-
      following our meeting, as agreed on, as discussed on, deadline, due, closes, close, closing date, opens, rehearsal, rehearse, rain date, backup date, reserve date, sign up by,
      register by, rsvp by, reply by, submitted, date submitted, date of application, rsvps, sent, dated, need it by, papers by, ready by, by, before, exams,
      on sale, tickets go on sale, 截稿, 开售, 截止, 截止日期, 截止时间, 截至, 报名时间, 彩排, 彩排时间, 备用日期, 申请日期, 填表日期, 提交日期, 提交, 交, 报名

unsupported:
  housing_repairs:
    title: {en: repairs and housing, zh: 报修与住宿}
    names: broken, leaking, repair, fix it, send someone, maintenance request, reset my password, 报修, 坏了, 漏水, 维修, 连不上
  coursework_records:
    title: {en: coursework and student records, zh: 课业与学籍}
    names: >-
      homework, my essay, my thesis, my grades, transcript, exam timetable, leave of absence, cover letter, translate, proofread, 作业,
      成绩单, 选课, 请假条, 查成绩, 写论文, 翻译成
  personal_bookings:
    title: {en: personal bookings and claims, zh: 个人预订与报销}
    names: >-
      flight, book a hotel, hotel room, train ticket, book a table, reserve a table, table for, book a taxi, book me, order pizza,
      appointment, refund, expense claim, reimburse, 机票, 订酒店, 订个酒店, 火车票, 高铁票, 动车票, 订餐, 订座, 订个包间, 外卖, 挂号,
      退款, 差旅报销, 帮我报销
  private_events:
    title: {en: private celebrations, zh: 私人宴会}
    names: wedding, funeral, baby shower, my birthday, family holiday, 婚礼, 婚宴, 葬礼, 满月酒, 寿宴
  everyday_lookups:
    title: {en: weather and reminders, zh: 天气与提醒}
    names: >-
      what's the weather, what is the weather, what will the weather, weather forecast for, remind me, set an alarm, exchange rate,
      what day of the week, how many days, 天气怎么样, 天气如何, 查天气, 提醒我, 闹钟, 汇率, 是星期几, 还有多少天
