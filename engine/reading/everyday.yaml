# What reading knows of everyday values (names, money, choices), whatever the team. Phrases are separated by commas.

money:
  CNY: ¥, cny, rmb, yuan, kuai, 人民币, 块钱, 元, 块
  USD: $, us$, usd, dollars, dollar, bucks, 美元, 美金
  EUR: €, eur, euros, euro, 欧元
  GBP: £, gbp, pounds, quid, 英镑
  JPY: ¥, jpy, yen, 日元
  HKD: hk$, hkd, 港币, 港元
  INR: ₹, inr, rupees, 卢比

# How many one of these is.
sets: {pairs: 2, couples: 2, duos: 2, trios: 3, quartets: 4, 对: 2}

# Each traditional character of everyday requests, followed by its simplified form.
traditional: >-
  萬万兩两貳贰陸陆個个們们會会動动場场館馆廳厅樓楼區区園园臺台禮礼學学級级際际聯联賽赛運运講讲報报參参與与數数預预計计約约經经費费額额過过
  總总開开幣币塊块錢钱號号時时間间點点於于舉举辦办為为這这來来願愿義义務务遊游覽览歡欢畢毕業业藝艺體体競竞辯辩論论隊队組组車车輛辆觀观
  眾众聽听師师員员請请屆届對对錯错應应該该沒没還还後后門门獎奖攤摊類类別别稱称題题廣广圖图書书實实驗验議议華华東东灣湾島岛龍龙陽阳衆众
  線线環环淨净灘滩樂乐團团節节慶庆專专張张條条單单現现確确設设準准備备內内無无邊边歲岁週周

everyday:
  # Words that are no part of a name, and end a stretch of nouns.
  function: >-
    a, an, the, of, is, are, am, be, been, being, was, were, at, to, on, in, into, onto, with, without, and, or, but, for, by,
    as, it, its, we, our, us, i, my, me, you, your, he, she, his, her, him, they, them, their, that, this, these, those,
    there, here, should, must, will, would, can, could, may, might, shall, has, have, had, do, does, did, not, no, so, then,
    also, if, when, where, which, who, whom, whose, what, why, how, while, because, since, from, between, than, over, under,
    about, around, near, via, per, using, use, after, before, until, during, through, up, down, out, off, all, any, some,
    each, every, both, only, just, please, pls, kindly, thanks, thank, hi, hello, hey, dear, ok, okay, yes, sorry, want, wants,
    need, needs, like, let, lets, get, give, tell, show, help, find, make, now, today, tomorrow, soon, yet, still, again,
    instead, actually, named, called, titled, following, regarding, including, i'd, i'm, i'll, i've, we're, we'd, we'll, it's,
    it'll, what's, let's, that's, don't, haven't, hasn't, isn't, can't, whether, within, very, too, maybe, currently
  pointers: between, starting, starts, leaving, departing, beginning, ending, ends, till, returning, back, iam, im, 飞往, 前往, 叫做, 关于
  # What tools do, whatever they do it to.
  verbs: >-
    move, register, order, play, set, add, create, delete, remove, update, edit, list, read, write, send, fetch, search, check, book, cancel, run, start, stop,
    open, close, query, lookup, look, retrieve, execute, generate, calculate, compute, convert, status, details, data
  # Words of descriptions that tell no parameter from another.
  dull: >-
    name, value, unique, identifier, specified, specifies, specific, given, string, flag, boolean, integer, float, indicates,
    indicating, optional, required, default, defaults, desired, requested, provided, true, false, set, include, includes,
    enable, enabled, number, num, type, information, info, parameter, representing, represents, expressed, format, used, returns,
    return, function, tool, based, user, allow, should, 是否, 名称, 参数, 可选, 默认, 指定, 一个
  # A parameter with one of the words on the left is also named by those on the right.
  cues:
    origin, source, departure, start, from, sender, pickup, begin, since, checkin, src: >-
      from, starting, starts, leaving, departing, beginning, since, between, 从, 自, 由, 开始, 出发
    destination, target, end, to, recipient, receiver, arrival, dropoff, until, checkout, dest, dst: >-
      to, into, until, till, through, ending, ends, 到, 至, 去, 飞往, 前往, 给, 结束
    return: returning, back, 返回, 返程
    artist, author, singer, director, creator, organiser, organizer: by, 作者, 歌手
    title, name, subject, label: titled, called, named, entitled, 叫, 叫做, 名为, 名叫, 题为, 标题, 主题
    message, text, content, body, note, comment, prompt: saying, says, say, that reads, words, phrase, message, 内容, 说, 写着
    query, keyword, keywords, topic, term, search: search for, look up, looking for, about, 搜索, 查找, 关于, 搜
    person, passenger, customer, guest: i am, i'm, my name is, 我叫, 我是
    command: run, execute, using, 执行, 运行
    cast, actor: starring, featuring, 主演
    username, login: user, as
    deadline, due: by, before, due, 截止, 之前
  numeric_cues:
    max, maximum, limit, cap: at most, up to, under, no more than, below, top, 最多, 不超过, 以内
    age: aged, years old, no older than, no younger than, younger than, 年龄
    min, minimum: at least, or more, above, no less than, 至少, 以上
    budget, price, cost, amount: spend, pay, costs, 预算, 价格, 金额
  counted:
    people, persons, guests, attendees, passengers, adults, participants, party, servings, seats, 人数: >-
      people, persons, person, ppl, guests, of us, 人, 位, 名
    days, 天数: days, day, 天
    nights: nights, night, 晚
    years, age: years, year, 年, 岁
    weeks: weeks, week, 周
    months: months, month, 个月
    copies: copies, copy, 份
  money: price, cost, budget, fee, salary, payment, fare, deposit, balance, money, 价格, 金额, 预算, 费用
  # The words of a parameter that tell the form of its text. The first form that has one stands.
  forms:
    email: email, e mail, 邮箱
    url: url, uri, link, website, endpoint, 网址, 链接
    path: path, file, filename, folder, directory, dir, 路径, 文件
    code: id, identifier, uuid, code, sku, number, ticker, symbol, ip, host, hostname, version, token, key, phone, 编号, 单号, 号码
    place: >-
      location, loc, city, address, place, venue, country, destination, origin, region, district, town, state, province,
      airport, station, room, 地点, 城市, 地址, 场地, 目的地, 出发地
    prose: >-
      text, content, message, body, description, note, comment, query, prompt, question, answer, command, request,
      reason, summary, keyword, subject, title, purpose, task, 内容, 正文, 备注, 描述, 标题, 原因
    name: name, artist, author, person, company, brand, airline, username, customer, recipient, owner, 姓名, 名字, 名称
  # Words that stand before a place, and words that its name ends in.
  before_place: in, at, near, to, from, visiting, visit, around, inside, up, 在, 去, 到, 于, 从, 往, 赴, 放在, 定在, 设在, 假, along, 沿, 放
  place_ends: >-
    hall, foyer, lobby, classroom, office, auditorium, stadium, field, park, plaza, square, centre, center, library, building, room, gym, gymnasium, theatre,
    theater, beach, valley, lake, ridge, hill, mountain, garden, gardens, court, lawn, street, road, avenue, city, airport,
    station, hotel, museum, lab, arena, pool, campus, home, school, quad, quadrangle, courtyard, cloister, atrium, concourse,
    ballroom, lounge, studio, hub, pavilion, chapel, cafeteria, canteen, refectory, cafe, gallery, amphitheatre, amphitheater,
    commons, green, ground, grounds, pitch, track, courts, fields, rink, suite, house, tower, terrace, forest, woods, wood, river,
    creek, falls, bay, island, harbour, harbor, reserve, farm, zoo, castle, canyon, gorge, peak, trail, hills, mountains,
    sands, gap, basement, cellar, gate, loop, lot, yard, lodge, inn, cinema, church, cathedral, abbey, palace, pier, marina, cove, point, moor, common, oval, dome, annex,
    wing, block, boathouse, clubhouse, fieldhouse, observatory, aquarium, orchard, lawns, steps, bar, pub, union, wetland, wetlands, reservoir, springs, meadow, shelter, hospital, village, 操场, 广场, 球场, 体育场, 运动场, 田径场, 剧场, 会场,
    机场, 农场, 商场, 车场, 林场, 冰场, 雪场, 草场, 牧场, 练场, 剧院, 影院, 书院, 博物院, 门口, 门前, 大道, 大厦, 湿地, 草原, 水库, 峡, 岭,
    法庭, 机房, 步道, 林荫道, 绿道, 跑道, 空间, 之家, 长廊, 亭, 苑, 古城, 寨, 庙, 宫, 港, 沟, 洞, 泉, 江边, 湖边, 湖畔, 河边,
    校区, 干道, 坡, 操, 大厅, 社区, 山庄, 农庄, 营地, 海边, 长城, 厅, 堂, 馆, 楼, 室, 中心, 园, 湖, 山, 敬老院, 养老院,
    福利院, 医院, 市, 省, 县, 区, 路, 街, 站, 村, 镇, 店, 岛, 滩, 谷, 寺, 草坪, 小学, 中学, 基地, 河, 湾, 峰
  # Alone, these name no place in particular.
  any_place: home, school, campus, city, office, room, building, field, street, road, house, ground, track, green, point, lot, block, common, union, wing, village, centre, center
  # Markers of the past that in everyday talk are about one thing, and verbs that tell of an earlier occasion.
  of_things: >-
    old, older, former, legacy, retired, outgoing, competitor, competitors, dead, inherited, claims, until, prototype, original, 旧,
    老的, 别人, 隔壁, 淘汰, 退役, 师兄, 师姐, 之前, 之前的, 过去, 听说, 据说
  happened: we had, drew, attracted, came, turned up, showed up, we spent, 花了
  # Words that ask for something and do not say what.
  empty: >-
    something, anything, stuff, thing, things, look, go, see, check, handle, deal, process, work, test, file, files, attached, folder,
    thx, good, morning, 你, 您, 好, 帮, 忙, 请, 看, 一, 下, 这, 些, 那, 处, 理, 弄, 搞, 吗, 谢, 麻, 烦, 文, 件, 东, 西, 随, 便, 点, 什, 么, 测, 试
  honorifics: mr, mrs, ms, dr, prof, st, mt
  # Chinese words that end a name.
  han_stops: >-
    的, 了, 在, 是, 为, 把, 请, 帮, 我, 你, 他, 她, 们, 我们, 给, 去, 到, 从, 和, 与, 或, 吗, 呢, 吧, 啊, 要, 想, 办, 搞, 举办, 举行,
    进行, 组织, 开, 一场, 一个, 一次, 一下, 个, 还, 没, 还没, 不, 就, 都, 也, 用, 由, 于, 查, 查询, 查一下, 看看, 改, 改成, 改到, 改为,
    换, 换成, 换到, 放在, 定在, 设在, 打算, 计划, 准备, 申请, 需要, 参加, 大概, 预计, 左右, 怎么样, 如何, 多少, 什么, 帮我, 帮忙, 这, 那,
    有, 能, 可以, 叫, 叫做, 名为, 发, 发给, 订, 今天, 明天, 后天, 谢谢, 麻烦, 里, 集合, 主办, 承办, 假, 全市, 全省, 沿, 沿着, 放
  # What stands for a value that is not known yet.
  unknown: >-
    tbd, tba, tbc, unknown, undecided, none, n/a, 待定, 未定, 没定, 还没定, not sure, don't know, i don't know, no idea, dunno,
    to be confirmed, to be decided, to be announced, 另行通知, 待确认, 未知, 不确定, 不知道, 无
  "yes": "yes, y, true, on, 1, sure, ok, okay, enabled, yes please, 是, 是的, 要, 需要, 对, 好, 好的, 开, 开启, 有, 可以"
  "no": "no, n, false, off, 0, disabled, no thanks, 否, 不, 不是, 不要, 不用, 不需要, 关, 关闭, 没有, 无"
  # Before a yes-or-no slot's name, these say no, as a negation does.
  switching_off: disable, disabled, exclude, excluding, omit, turn off, switch off, non, 关闭, 关掉, 禁用, 取消, 不含, 不包括, 不, 别, 免, 非
  # Words that choose the same thing.
  alike:
    - add, create, new, insert, 添加, 新增, 新建
    - delete, remove, erase, 删除, 删掉
    - update, change, edit, modify, rename, 修改, 更新
    - complete, completed, done, finish, finished, 完成
    - asc, ascending, 升序
    - desc, descending, 降序
    - celsius, centigrade, metric, 摄氏
    - fahrenheit, imperial, 华氏
    - high, urgent, 紧急
    - male, man, 男
    - female, woman, 女
    - user, mine, my own, me
    - en, english, 英语, 英文
    - zh, chinese, mandarin, 中文, 汉语
    - es, spanish, 西班牙语
    - fr, french, 法语
    - de, german, 德语
    - it, italian, 意大利语
    - ja, japanese, 日语
    - ko, korean, 韩语
    - ru, russian, 俄语
    - pt, portuguese, 葡萄牙语
