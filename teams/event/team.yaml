format: 1
name: event
title: {en: Campus event papers, zh: 校园活动策划}
takes_files: true
include: [vocabulary.yaml]

steps:
  - {id: brief, role: lead, tool: write_brief}
  - {id: budget, role: budget, tool: write_budget, needs: [brief]}
  - {id: risks, role: risk, tool: write_risks, needs: [brief]}
  - {id: copy, role: publicity, kind: write, tool: write_copy, needs: [brief]}
  - {id: deck, role: publicity, tool: write_deck, needs: [brief, copy]}
  - {id: document, role: lead, tool: write_document, needs: [brief, budget, risks, copy]}
  - {id: join, role: lead, tool: join_plan, needs: [brief, budget, risks, copy, deck, document]}
  - {id: seal, role: lead, tool: seal_plan, needs: [brief, budget, risks, copy, deck, document, join]}
  - {id: release, role: lead, tool: release_plan, needs: [seal], approval: snapshot.json, idempotent: true}

checks:
  - {tool: check_plan, needs: [brief, budget]}

figures:
  total: {title: {en: total of the priced items, zh: 已定价项目合计}}
  unpriced_items: {title: {en: items without a price, zh: 未定价项目数}}
  stewards: {title: {en: stewards, zh: 安全员人数}}

settings:
  output: {kind: text, title: {en: folder for approved papers, zh: 获批文件的输出目录}}
  country: {kind: text, title: {en: country whose holidays are no working days, zh: 按哪国节假日计算工作日}}

templates:
  event:
    title: {en: campus event, zh: 校园活动}
    about: {en: "a campus event's plan, budget, risk assessment and publicity", zh: 校园活动的策划书、预算、风险评估和宣传材料}
    preview: {file: plan.html, role: lead, tool: draw_page}
    claims: line_edits
    plausible: ["budget_cap * 2 >= attendees"]
    names: >-
      campus event, event plan, event papers, gala, sports day, sports meet, lecture, guest talk, seminar, competition,
      contest, tournament, hackathon, club fair, job fair, career fair, flea market, volunteer day, volunteering, outing,
      day trip, field trip, class trip, get-together, party, concert, talent show, ceremony, festival,
      an event, our event, the event, welcome event, social, reception, open day, meeting, reunion, 个活动, 场活动, 次活动, 班会, 聚餐,
      活动策划, 策划书,
      策划案, 校园活动, 晚会, 运动会, 讲座, 比赛, 大赛, 竞赛, 招聘会, 双选会, 跳蚤市场, 百团大战, 志愿服务, 志愿活动, 春游,
      秋游, 郊游, 团建, 联欢会, 音乐会, 典礼, 文化节
    hints: >-
      event, attendees, attending, attendance, guests, students, people, ppl, audience, participants, venue, hall,
      auditorium, stadium, campus, budget, yuan, spend, class, department, university, intercollegiate, student union,
      club, society, organise, organize, hold, host, prepare, paperwork, papers, forms, signed up, volunteer, fair, show, talk,
      speak, professor, trip, hike, picnic, match, race, debate, workshop, coming, plan, planning,
      weeding, risk assessment, publicity, headcount, pax, attend, taking part, 活动, 策划, 举办, 参加, 人数, 同学, 师生,
      预算, 经费, 场地, 地点, 礼堂, 报告厅, 操场, 班级, 我们班, 学院, 院级, 校级, 全校, 学生会, 社团, 报名, 演出, 义务, 志愿,
      组织, 聚会, 分享会, 筹备, 方案, 材料, 观众, 教室
    slots:
      attendees:
      date:
      budget_cap:
      level:
      event_type:
      venue:
      name:
      start_time:
      end_time:
      organiser:
      purpose:
      sign_up:
      outside_speaker:
