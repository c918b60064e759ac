# What events need. There are no prices here: they come from the school's lists and from replies.
# Text is "English | 中文". `names` are what a price list may call the item; a row that holds a word of `unless` is
# something else. `quantity` is a formula, rounded up. `group` ties an item to a cap of the rules.
# `per` lists what it may be priced by beside the piece, with how many of those one piece takes.

venue:
  name: Venue hire | 场地费
  purpose: Use of the venue | 场地使用
  unit: booking | 场
  whole: true
  names: venue, room hire, hall hire, 场地, 场地使用
  per: {hour: hours + 2}
stage:
  name: Stage | 舞台
  purpose: Performances | 演出
  spec: Built and taken down | 含搭建和拆除
  unit: set | 套
  whole: true
  per: {square_metre: 24}
  names: staging, stage platform, 舞台搭建, 舞台桁架搭建
  unless: deck, block, module, section, panel
sound:
  name: Sound system | 音响
  purpose: Speech and music | 扩声
  spec: To suit the audience | 与人数相适应
  unit: set | 套
  whole: true
  sized: true
  per: {hour: hours + 2}
  names: pa, pa system, sound, audio system, sound equipment, audio equipment, public address system, 音响设备, 音响系统, 扩声设备, 扩声系统, 音响套装, 移动音箱, 拉杆音箱
microphone:
  name: Microphone | 话筒
  purpose: Hosts and speakers | 主持和发言
  unit: piece | 支
  quantity: 2
  per: {hour: hours}
  names: mic, 麦克风, 无线麦, 手持麦
lighting:
  name: Lighting | 灯光
  purpose: Lighting the performers | 舞台照明
  unit: set | 套
  whole: true
  sized: true
  names: stage lights, lighting rig, lighting kit, lighting package, 灯光设备, 灯光系统, 灯光套装
  unless: fairy, festoon, string, emergency
screen:
  name: LED screen | LED大屏
  purpose: Backdrop and live pictures | 背景和现场画面
  unit: set | 套
  whole: true
  per: {square_metre: 20}
  names: led wall, video wall, led屏, led显示屏, led屏幕, 大屏
projector:
  name: Projector | 投影仪
  purpose: Slides | 演示
  spec: With a screen | 含幕布
  unit: set | 套
  per: {hour: hours}
  names: beamer, projector kit, 投影, 投影机, 投影设备
radio:
  name: Two-way radio | 对讲机
  purpose: Stewards' calls | 现场联络
  unit: piece | 台
  quantity: min(12, max(2, stewards / 2))
  names: walkie talkie
megaphone:
  name: Megaphone | 扩音器
  purpose: Calling the group together | 集合与引导
  unit: piece | 个
  names: loudhailer, 喊话器, 手持喇叭
table:
  name: Table | 桌子
  purpose: Check-in and displays | 签到和展示
  unit: piece | 张
  quantity: max(2, attendees / 150)
  names: trestle, 桌, 长条桌, 折叠桌
  unless: standing, cocktail, poseur, tennis, pool, football, 球
chair:
  name: Chair | 椅子
  purpose: Seats for staff and guests | 工作人员和来宾座位
  unit: piece | 把
  quantity: max(6, attendees / 20)
  names: 椅, 折叠椅, 凳
  unless: wheel, massage, 轮椅, 按摩
tent:
  name: Gazebo | 帐篷
  purpose: Shelter from sun and rain | 遮阳避雨
  unit: piece | 顶
  quantity: max(1, attendees / 150)
  names: tent, canopy, marquee, 遮阳棚, 雨棚
  unless: camping, 露营
barrier:
  name: Queue barrier | 隔离栏
  purpose: Queues and closed areas | 排队和分区
  unit: piece | 个
  quantity: attendees / 50
  names: barrier, stanchion, 隔离带, 铁马, 一米线, 护栏
power:
  name: Extension lead | 插线板
  purpose: Power | 供电
  unit: piece | 个
  quantity: max(2, attendees / 100)
  names: extension cord, extension cable, cable reel, power strip, 接线板, 排插, 电缆盘
sports_kit:
  name: Sports equipment | 比赛器材
  purpose: The events | 比赛项目
  unit: set | 套
  whole: true
  names: sports kit, 体育器材, 运动器材
costume:
  name: Costume | 演出服装
  purpose: Performers | 演员着装
  unit: set | 套
  quantity: min(40, max(4, attendees / 30))
  names: 演出服, 表演服, 舞服装
decoration:
  name: Decorations | 场地布置
  purpose: Dressing the venue | 营造氛围
  unit: set | 套
  whole: true
  names: decor, decoration pack, decoration kit, balloon arch, 装饰, 布置, 气球拱门
banner:
  name: Banner | 横幅
  purpose: The event's name on site | 现场标识
  unit: piece | 条
  quantity: 1 + (attendees >= 300)
  per: {metre: 8}
  names: 条幅, 横额, 布条
standee:
  name: Display stand | 易拉宝
  purpose: Directions and programme | 指引和流程展示
  unit: piece | 个
  quantity: 2
  names: standee, x stand, pull-up stand, 展架
poster:
  name: Poster | 海报
  purpose: Publicity beforehand | 前期宣传
  unit: piece | 张
  quantity: min(40, max(2, attendees / 30))
flyer:
  name: Flyer | 宣传单
  purpose: Publicity beforehand | 前期宣传
  unit: piece | 张
  quantity: attendees
  names: flier, leaflet, 传单, 宣传单页, 宣传页, 折页
badge:
  name: Staff badge | 工作证
  purpose: Telling staff apart | 工作人员标识
  unit: piece | 个
  quantity: staff
  names: name badge, name tag, lanyard, id badge, 工作牌, 胸牌, 胸卡
wristband:
  name: Wristband | 入场手环
  purpose: Counting people in | 入场核验
  unit: piece | 条
  quantity: attendees
  names: 手环, 腕带
  unless: smart, fitness, led, 智能, 运动, 荧光, 发光
bib:
  name: Number bib | 号码布
  purpose: Telling entrants apart | 选手标识
  unit: piece | 张
  quantity: attendees / 2
  names: race bib, race number, 号码牌
vest:
  name: Volunteer vest | 志愿者马甲
  purpose: Being seen | 统一标识
  unit: piece | 件
  quantity: attendees
  names: vest, tabard, 马甲, 反光背心
stationery:
  name: Stationery | 文具
  purpose: Check-in and notes | 签到和记录
  unit: set | 套
  names: stationery pack, stationery set, 文具套装, 办公用品
  unless: gift, 礼
gloves:
  name: Work gloves | 劳保手套
  purpose: Protecting hands | 劳动防护
  unit: pair | 双
  quantity: attendees
  names: gloves, 手套
bin_bag:
  name: Bin bag | 垃圾袋
  purpose: Clearing up | 清理现场
  unit: piece | 个
  quantity: max(10, attendees / 10)
  names: rubbish bag, trash bag, garbage bag, refuse sack, bin liner
water:
  name: Bottled water | 饮用水
  purpose: Drinking water | 现场饮水
  spec: Small bottles | 小瓶装
  unit: bottle | 瓶
  group: refreshments
  quantity: attendees
  names: water, 矿泉水, 纯净水, 瓶装水
  unless: cooler, dispenser, jug, gallon, hot, 桶
snacks:
  name: Refreshments | 茶歇
  purpose: The break | 休息时间
  unit: serving | 份
  group: refreshments
  quantity: attendees
  names: snack, snack pack, snack box, coffee break, tea break, tea and biscuits, coffee and biscuits, tea and coffee, coffee and tea, tea and shortbread, cream tea, coffee service, 茶歇拼盘, 小食盒, 茶点, 点心, 零食, 小食, 茶歇套餐, 点心包, 零食包
meal:
  name: Meal | 工作餐
  purpose: Meals for staff | 工作人员用餐
  unit: serving | 份
  group: meals
  quantity: staff
  names: lunch, dinner, supper, buffet, bento, meal deal, lunch pack, lunch box, lunch bag, meal box, 盒饭, 便当, 快餐, 简餐, 午餐, 晚餐, 盒餐, 自助餐, 商务套餐, 学生套餐, 清真套餐, 素食套餐, 营养套餐, 饭, 荤套餐, 素套餐, 面套餐, 营养餐, 饭盒, 鸡米饭, banquet, course menu, supper plate, curry, curry and rice, lasagne, stew, taco bar, deli box, club box, wrap box, burrito box
  unless: 白米饭, 白饭, 加饭, 一次性
trophy:
  name: Trophy | 奖杯
  purpose: Winners | 表彰优胜者
  unit: piece | 座
  group: prizes
  quantity: 3
  names: trophy cup, winner cup
medal:
  name: Medal | 奖牌
  purpose: The first three of each event | 各项目前三名
  unit: piece | 枚
  group: prizes
  quantity: 3 * min(12, max(1, attendees // 40))
certificate:
  name: Certificate | 证书
  purpose: Recognition | 表彰
  unit: piece | 本
  quantity: max(3, attendees / 10)
  names: 奖状
  unless: gift
souvenir:
  name: Small gift | 纪念品
  purpose: Prizes for taking part | 互动奖品
  unit: piece | 份
  group: prizes
  quantity: max(3, attendees / 10)
  names: souvenir, keepsake, tote bag, 小礼品, 帆布袋, 帆布包, 文创礼品
flowers:
  name: Bouquet | 鲜花
  purpose: Thanking the guest | 致谢嘉宾
  unit: piece | 束
  names: flowers, 花束
speaker_fee:
  name: Speaker's fee | 讲课费
  purpose: The speaker | 主讲人酬金
  unit: talk | 场
  group: speaker
  per: {hour: hours}
  names: speaker fee, honorarium, 讲座费, 专家费, 讲座酬金
referee:
  name: Referee | 裁判
  purpose: Judging the events | 比赛执裁
  unit: person | 人
  quantity: max(2, attendees / 60)
  per: {hour: hours}
  names: umpire, 裁判员
photographer:
  name: Photographer | 摄影
  purpose: A record of the event | 活动记录
  unit: person | 人
  per: {hour: hours}
  names: photography, 摄影师, 摄影摄像, 跟拍
steward:
  name: Steward | 安全员
  purpose: Doors and order | 出入口和现场秩序
  unit: person | 人
  quantity: stewards
  per: {hour: hours + 1}
  names: marshal, usher, event monitor, crowd manager, security guard, security staff, security officer, 安保, 安保人员, 保安, 秩序员
first_aider:
  name: First-aider | 急救员
  purpose: First aid on site | 现场急救
  unit: person | 人
  quantity: first_aiders
  per: {hour: hours + 1}
  names: medic, paramedic, ambulance cover, first aid cover, 医护人员, 急救人员, 医疗保障, 校医
first_aid_kit:
  name: First-aid kit | 急救包
  purpose: Minor injuries | 处理轻伤
  unit: piece | 个
  quantity: attendees / 300
  names: first aid box, 急救箱, 医药箱, 医疗箱, 医药包
insurance:
  name: Accident insurance | 意外险
  purpose: Cover for those taking part | 参加人员保障
  unit: person | 人
  quantity: attendees
  names: insurance, 保险, 意外伤害险
  unless: liability, equipment, vehicle, cancellation, 责任, 财产, 设备, 车
coach:
  name: Coach | 大巴
  purpose: There and back | 往返交通
  spec: Licensed operator | 有营运资质
  unit: vehicle | 辆
  seats: 45
  quantity: attendees / seats
  per: {hour: hours, trip: 2}
  names: bus, minibus, touring car, 大巴车, 客车, 中巴, 中巴车, 巴士, 包车, 游览车, 旅游巴
  unless: sports, fitness, team, voice
ticket:
  name: Entry ticket | 门票
  purpose: Admission, if charged | 景点入园（如收费）
  unit: person | 人
  quantity: attendees
  names: admission, entrance ticket, admission ticket
  unless: raffle, numbered, bus, train, meal, printed, printing, 印刷, 制作
cleaning:
  name: Cleaning | 保洁
  purpose: Handing the venue back | 场地恢复
  unit: job | 次
  whole: true
  per: {hour: 2}
  names: cleaner, 清洁, 保洁员
  unless: dry, costume
