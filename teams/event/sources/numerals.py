"""Numbers that are written in words, as fractions or by idiom, put into digits."""

import re
from contextlib import suppress

from echoline.engine.reading.numbers import BIG, SMALL

_IN_ENGLISH = re.compile(
    r"(?!(?<=each )one\b|(?<=any )one\b|(?<=\bis )one (?:at|for|in|of)\b(?! (?:every|each))|one (?:with|that|which"
    r"|where|open|involving|held)\b|(?<=\bno )one\b|one-off"
    r"|(?<=\bthe )one\b|(?<=al )one\b|(?<=\bso that )one\b)"
    rf"\b(?:a (?=hundred|thousand)|(?=(?:{SMALL})\b))(?:{SMALL}|{BIG})"
    rf"(?:(?:[ -]|(?<=hundred) and |(?<=thousand) and )(?:{SMALL}|{BIG})\b)*\b",
    re.IGNORECASE,
)
_ORDINAL = re.compile(
    r"\b[a-z-]+(?:th|st|nd|rd)(?= (?:working |business |calendar )?day (?:before|prior|after|preceding|following))"
)
_NUMERAL = "零〇一二两三四五六七八九十百千万壹贰叁肆伍陆柒捌玖拾佰仟"
_IN_CHINESE = re.compile(
    rf"(?<=百分之)[{_NUMERAL}点]+|(?<![第同统唯任每周期之\d{_NUMERAL}])[{_NUMERAL}]+"
    rf"(?=[元圆块个天日名人周位家份座席点时成至到比]|(?<=[百千])[的以]|小时|星期|工作日|自然日)|(?<=每)(?!一[^百千十])[{_NUMERAL}]+(?=[名人位个])"
    rf"|(?<=[{_NUMERAL}]成)[{_NUMERAL}](?=[计的提作预留,;。，；]|$)"
    rf"|(?<=[点时元圆])[{_NUMERAL}]+(?=[分角])|(?!百分之)[{_NUMERAL}]+(?=分之一)|(?<=比)[{_NUMERAL}]+"
    rf"|(?<![\d第{_NUMERAL}])[一二两三四五六七八九][十百千万][{_NUMERAL}]*(?![年分条章、.{_NUMERAL}])"
    rf"|(?<=第)[{_NUMERAL}]+(?=个?(?:工作日|自然日|[天日]))|(?<=千分之)[{_NUMERAL}]+|(?<=[坐站容纳点餐均])[{_NUMERAL}]{{2,}}(?![分{_NUMERAL}])"
    rf"|(?<![\d{_NUMERAL}])[{_NUMERAL}]{{2,}}(?=[把张]|以[上下内])"
    rf"|(?<=[超过多件人逾])[{_NUMERAL}]{{2,}}(?=[,;。]|以[内下]|封顶)"
)
_SPELLINGS = [
    (re.compile(before, re.IGNORECASE), after)
    for before, after in (
        (r"百分之([\d.]+)", r"\1%"),
        (r"(\d)成[半五5]", r"\g<1>5%"),
        (r"(\d)成(\d)(?=[计的提作预留,;。]|$)", r"\1\2%"),
        (r"(\d)个(?:百分)?点(?![位心])", r"\1%"),
        (r"千分之(\d+)(\d)\b", r"\1.\2%"),
        (r"(\d)成(?![员绩本])", r"\g<1>0%"),
        (r"(\d)比(\d)", r"\1:\2"),
        (r"\b(?:a|1)[ -]quarter(?= of)", "25%"),
        (r"\b(per|every|each) hundred\b", r"\1 100"),
        (r"\b(?:[DTE]|Day) ?\+ ?(\d\d?)\b(?: days)?", r"\1 days after"),
        (r"\b(\d+)(?:[ -]and[ -](?:a|1)[ -]half\b| ?1⁄2)", r"\1.5"),
        (r"\bhalf a dozen\b", "6"),
        (r"\b2 dozen\b", "24"),
        (r"\b3 dozen\b", "36"),
        (r"\b(\d+) grand\b", r"\g<1>000 bucks"),
        (r"\b(?:in|into) (?:(?:groups|lots|blocks|batches) of (?=\d\d))", "per "),
        (r"\bin double (?:figures|digits)\b", "under 100 people"),
        (
            r"\b(?:before|until) (\d+ (?:\w+ )?(?:days|weeks)) (?:have|are) (?:run|passed|elapsed|gone by|up|out)",
            r"within \1 after",
        ),
        (r"\b(?:inside|before the (?:expiry|end) of)(?: of)? (?=\d+ (?:\w+ )?(?:days|weeks))", "within "),
        (r"\b(?:a|1) (?:pair|brace) of them\b", "2 of them"),
        (r"\b(?:a |1 |(?<=every )|(?<=per ))dozen\b", "12"),
        (r"\b(?:a |(?<=every )|(?<=per ))score\b(?= of [gpa]| [gpa])", "20"),
        (r"\b(?:a|1) (?:pair|brace)\b(?: of\b)?", "2"),
        (r"\ba trio\b(?: of\b)?", "3"),
        (r"\ba (?:calendar )?month and a half\b", "45 days"),
        (r"(?<=\d)/[=-]", ""),
        (
            r"\b(\d+) ?(?:cents?|pence|p|c) (?:for|in|on|per|of)(?: every| each| the)? "
            r"(?:\w+ )?(?:dollar|pound|euro)\b",
            r"\1%",
        ),
        (r"(?<=[a-z] )(?:a|1) (?=(?:clear|full) (?:week|month))", "1 "),
        (r"\b(?:a |1 )?fortnight\b", "2 weeks"),
        (
            r"\b(least|than|within|give|of|needs?|allow|have|is|us|it|takes?|and|but) a "
            r"(?=(?:full |calendar )?(?:week|month))",
            r"\1 1 ",
        ),
        (r"\ba (?=(?:week|month)(?:'s| (?:before|ahead|in advance|after|prior|is|out|early|will)))", "1 "),
        (r"\b(\d+)(?:st|nd|rd|th)(?= (?:[a-z]+ )?day (?:before|prior|after|preceding|following))", r"\1"),
        (r"第(\d+个?(?:工作日|自然日|[天日]))", r"\1"),
        (r"(?<=[前后])1旬", "10天"),
        (r"(\d)块(\d)(?![\d个名人])", r"\1.\2元"),
        (r"(\d)块半", r"\1.5元"),
        (r"\b(add|by|plus) (\d+(?:\.\d)?) (?:percentage )?points?\b", r"\1 a further \2%"),
        (r"(?<=前)\d+个?(?:工作日|[天日])?[至到](\d+个?(?:工作日|[天日]))之间", r"\1"),
        (r"(?<=[a-z] )(?-i:P)(?=\d[\d,]*(?:\.\d\d| per))", "PHP "),
        (r"\b\d+ weeks? \((\d+ \w+ days)\)|\b(\d+ (?:\w+ )?days) \(\d+ weeks?\)", r"\1\2"),
        (r"\d+周\(即?(\d+个工作日)\)|(\d+个工作日)\([即约]?\d+周\)", r"\1\2"),
        (rf"[{_NUMERAL}]+\((\d+%?)\)", r"\1"),
        (r"每满或不足", "每"),
        (r"仨", "3个"),
        (r"(?<=[算费额数])上万", "超过10000元"),
        (
            r"((?:steward|marshal|supervis|warden)[^\d.;]{0,40})\b1 to (\d\d+)\b(?! (?:people|guests|attend))",
            r"\g<1>1:\2",
        ),
        (r"(\b1:\d\d+\b[^\d.;]{1,40})\b1 to (\d\d+)\b(?! (?:people|guests|attend))", r"\g<1>1:\2"),
        (r"(?<=[每人])一(?=[餐顿])", "每"),
        (r"十来个|十几个|几10+个?", "若干"),
        (r"((?:ratio|rate of|basis of)\b.{0,60}?\b)(1|\d+(?=[ -]to[ -]1\b))[ -](?:to|in)[ -](\d+)", r"\1\2:\3"),
        (r"(?<=\d)[.,]-(?!\d)", ""),
        (r"半个月", "15天"),
        (r"(?<![\d配设排有])1个人(?=[^\d,;。]{0,4}\d)", "每人"),
        (r"俩", "2个"),
        (r"半成", "5%"),
        (r"(?<=[a-z] )(?<!room )(?<!hall )(?-i:R)(?=\d)", "ZAR "),
        (r"1个半月", "45天"),
        (r"\ba fiver\b", "£5"),
        (r"\ba tenner\b", "£10"),
        (r"每(?:100|百)(?:元|块钱?)([^\d;。]{0,16})([\d.]+)(?:元|块钱?)", r"\1\2%"),
        (r"(?:for|in|on|per) (?:every |each )?[£$€]100\b([^\d;.]{0,40})[£$€]([\d.]*\d)", r"\1\2%"),
        (r"[£$€]([\d.]*\d) (?:for|in|on|per)(?: every| each)? [£$€]100\b", r"\1%"),
        (r"(\d)[元圆](\d)角", r"\1.\2元"),
        (r"\b(?:[DTE]|Day) ?[-−] ?(\d\d?)\b(?: days)?", r"\1 days before"),
        (r"(\d+) ?(?:≤|<=) ?[^\d<≤]{1,10}(?=[<≤])", r"≥\1 "),
        (r"(\d+) ?< ?[^\d<≤]{1,10}(?=[<≤])", r">\1 "),
        (r", (不?含)(?:\d+[人元]?|本数)?\)", r"(\1))"),
        (r"(?<![\d.,])(\d+) ?\(\1\)", r"\1"),
        (r"(?<![\d.,])(\d+) ?(?:per ?cent|%) ?\(\1 ?%\)", r"\1%"),
        (r"(?<![\d.,])(\d+) (dollars|pounds|euros) (?:and )?(\d\d)\b(?: cents| pence)?", r"\1.\3 \2"),
        (r"\b(\d\d?)(?:st|nd|rd|th)(?= (?:[a-z]+ )?day (?:of|from) the)", r"\1"),
        (r"(?:(?<=[€£$¥])|(?<=\b(?-i:[A-Z]{3})))( ?\d{1,3}) (\d{3})\b", r"\1\2"),
        (r"\b(\d{1,3}) (\d{3}(?:,\d\d)? ?(?:€|eur|kr|chf|元))", r"\1\2"),
        (r"\b(?:12(?::00)? )?midnight\b|午夜(?:12点)?", "24:00"),
    )
]
_PARTS = {"third": 3, "fifth": 5, "sixth": 6, "eighth": 8, "tenth": 10, "twelfth": 12, "twentieth": 20, "25th": 25}
_FRACTION = re.compile(
    rf"\b(an?|\d)[ -]({'|'.join(_PARTS)})s?\b(?! (?:[a-z]+ )?(?:day|week|part|offen|breach|time|year|steward))",
    re.IGNORECASE,
)


def _english(match: re.Match[str]) -> str:
    from text_to_num import text2num

    with suppress(ValueError):
        return str(text2num(re.sub("^a ", "one ", match[0].lower()), "en"))
    return match[0]


def _ordinal(match: re.Match[str]) -> str:
    from text_to_num import alpha2digit

    return str(alpha2digit(match[0], "en", threshold=0))


def _chinese(match: re.Match[str]) -> str:
    import cn2an

    with suppress(ValueError, KeyError, IndexError):
        return f"{cn2an.cn2an('一' + match[0] if match[0][0] in '百千万' else match[0], 'smart'):.15g}"
    return match[0]


def _share(match: re.Match[str]) -> str:
    return f"{100 * (int(match[1]) if match[1].isdigit() else 1) / _PARTS[match[2].lower()]:.4g}%"


def in_digits(text: str) -> str:
    text = _IN_CHINESE.sub(_chinese, _IN_ENGLISH.sub(_english, _ORDINAL.sub(_ordinal, text)))
    text = re.sub(r"([1-9]\d*)分之[一1]", lambda part: f"{100 / int(part[1]):g}%", _FRACTION.sub(_share, text))
    for before, after in _SPELLINGS:
        text = before.sub(after, text)
    return text
