"""Ways of forbidding things. Each case gives items that the words ban, and items that they do not."""

import pytest

from echoline.teams.event.sources.bans import banned
from echoline.teams.event.sources.reader import read_sources

CASES = [
    ("Beer is out, whatever your age. Balloons are fine.", "Lager", "Balloons"),
    ("We do not allow dry ice or candles. LED candles are welcome.", "Dry ice, Candles", "LED candles"),
    ("Wine, confetti and sparklers. None of these may come in. Cake is fine.", "Wine, Confetti", "Cake"),
    ("Kegs. Foam machines. Space hoppers. All three are banned.", "Keg, Foam machine, Space hopper", "Chair"),
    ("Leave the glitter at home: it is banned.", "Glitter", "Balloons"),
    ("Fireworks are not to be brought in, but wine may be served.", "Fireworks", "Wine"),
    ("Drones are forbidden and balloons are allowed.", "Drone", "Balloons"),
    ("I will tolerate neither candles nor smoke machines.", "Candles, Smoke machine", "Beer"),
    ("There will be no lasers, no helium and no alcohol.", "Laser show, Helium, Prosecco", "Laser printing"),
    ("Silly string and glow sticks are prohibited at all events.", "Glow sticks, Silly string", "String lights"),
    ("Posters, flyers and banners are not allowed on glass doors.", "", "Posters, Flyers, Banners"),
    ("## Banned items\n\nConfetti is banned. Raffles are fine.", "Confetti", "Raffle tickets, Items"),
    ("## Prohibited\n\n- sky lanterns\n- trampolines", "Sky lantern, Trampoline", "Chair"),
    ("The ban on candles has been lifted. A motion to ban glitter failed.", "", "Candles, Glitter"),
    ("Can we serve beer?\n\nNo. Soft drinks only.", "Beer", "Cola"),
    ("Is alcohol banned?\n\nNo, the bar may serve it.", "", "Beer"),
    ("Candles may not be used unless the warden agrees.", "", "Candles"),
    ("Gift cards worth more than £20 are not allowed.", "", "Gift card"),
    ("Raffles are banned, even with $1 tickets.", "Raffle", "Tickets"),
    ("Funds shall not go towards (a) wine; (b) cigars; or (c) fireworks.", "Wine, Cigars, Fireworks", "Cake"),
    ("Funds may not be put towards taxis or airtime.", "Taxi, Airtime", "Coach"),
    ("烟酒、购物卡不在可开支范围之内。", "白酒, 购物卡", "图书"),
    ("We never allow spray paint or silly string at events.", "Spray paint", "Paint brush"),
    ("No wine, no space hoppers.", "Wine, Space hopper", "Chair"),
    ("Suppliers may not be paid in cash.", "", "Cash prize"),
    ("活動期間禁止施放天燈。", "天燈, 孔明灯", "追光燈"),
    ("NOT ALLOWED. Wine, cigars, gift cards. Ask if unsure.", "Wine, Gift card", "Cake"),
    ("Is anything a flat no?\n\nConfetti and sky lanterns.", "Confetti", "Cake"),
    ("酒、明火、网贷广告，这三样全部禁止。禁用电磁炉。", "啤酒, 蜡烛, 电磁炉", "海报"),
    ("All events must be alcohol-free.", "Beer", "Alcohol-free beer"),
    ("香烟、白酒、购物卡一律禁止购买，用赞助款也不行。图书没有问题。", "香烟, 啤酒, 购物卡", "图书"),
    ("蜡烛、气球，都禁止。", "蜡烛, 气球", "电子蜡烛"),
    ("现场不要有干冰和宠物。荧光棒、喷雪罐。这两样也禁止。", "荧光棒, 喷雪罐", "横幅"),
    ("乙方承诺不使用氢气球，不接受烟草企业赞助。", "氢气球", "气球, 香烟"),
    ("禁止在墙面张贴海报、横幅。", "", "海报, 横幅"),
    ("严禁使用荧光棒、喷漆，可以使用气球。", "荧光棒, 喷漆", "气球"),
    ("## 禁止事项\n\n禁止吸烟。使用无人机的，登记后可以进行。", "香烟", "无人机"),
    ("能买啤酒吗？\n\n不行。", "啤酒", "可乐"),
]


@pytest.mark.parametrize(("text", "caught", "spared"), CASES)
def test_a_way_to_forbid(tmp_path, text, caught, spared):
    (tmp_path / "rules.md").write_text(text, "utf-8")
    bans = read_sources([tmp_path / "rules.md"]).bans
    items = [item for item in [*caught.split(", "), *spared.split(", ")] if item]
    assert ", ".join(item for item in items if banned(bans, item)) == caught
