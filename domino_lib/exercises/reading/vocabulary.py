"""The words and signs of an answer, as patterns for text in lower case.

Only what is listed here is understood, so a word that changes the value cannot be dropped by accident.
"""

from domino_lib.dominoes.notation import NUMBER_NAMES


def any_of(phrases: str) -> str:
    """A pattern for one of these phrases, parted by commas, where it is not part of a longer word."""
    longest_first = sorted((phrase.strip() for phrase in phrases.split(",")), key=len, reverse=True)
    choices = "|".join(longest_first).replace(" ?", r"\s*").replace(" ", r"\s+")
    return f"(?<![a-z])(?:{choices})(?![a-z])"


NUMBER_WORDS = {name: number for number, name in enumerate(("zero", *NUMBER_NAMES[1:], "nineteen", "twenty"))}

_THING = any_of("""
    tiles?, domino(?:e?s)?, bones?, pips?, spots?, dots?, doubles, blanks, ones, twos, threes, fours, fives,
    sixes, hands?, deals?, games?, match(?:es)?, rolls?, throws?, shots?, moves?, turns?, lines?, sets?,
    numbers?, pairs?, pairings?, ways?, results?, outcomes?, orders?, orderings?, arrangements?, rows?,
    cases?, permutations?, combinations?, combos?, possibilit(?:y|ies), choices?, options?, trials?, players?,
    pieces?, stones?, meals?, committees?, marks?, minutes?, mins?, handshakes?, customers?, counters?,
    students?, pupils?, picks?, homes?, people, persons?, voters?, rounds?, pounds?
""")
_POINTS = any_of("points?, pts?")
_SPREAD = any_of(r"standard deviations?, st(?:d\.?|\.)? ?devs?, stds?, sds?, s\.d\.?, sigmas?, σ")
_CHANCE = any_of("chance, probability, likelihood, likely")
_ADJECTIVE = any_of("different, distinct, possible, unique, total, unseen, unplayed, fitting, squared?")
_AFTERTHOUGHT = any_of("""
    in all, in total, total, altogether, on average, (?:a|per) (?:hand|game), of them, of the time,
    (?:that |which )?fit, above(?: the)? (?:mean|average),
    (?:are )?(?:unseen|unplayed|possible|left|needed), remaining, hit
""")
_SQUARED = rf"\s*(?:²|\^2|{any_of('squared')})"
_NOUN = rf"(?:{_ADJECTIVE}\s+)*(?:(?:{_THING}|{_POINTS})(?:{_SQUARED})?|{_SPREAD}|{_CHANCE})"

# The first pattern that fits gives a token its role.
ROLES = {
    "percentage points": rf"(?:%|{any_of('percentage, per ?cent')})[\s-]*{_POINTS}|{any_of('pp')}",
    "out of": f"(?!{_AFTERTHOUGHT})"
    + any_of("(?:(?:times|chances?) )?(?:out of|of|in|over)(?: the| every)?"),
    "points": rf"{_POINTS}(?!{_SQUARED})(?:\s+{_AFTERTHOUGHT})*",
    "unit": rf"(?:{_NOUN}|{_AFTERTHOUGHT})(?:\s+{_AFTERTHOUGHT})*",
    "currency": "[£€$]",
    "about": any_of(r"about, roughly, around, approximately, approx\.?, circa, ca\.?"),
    "±": rf"±|\+/?-(?=\s*[\d.])|{any_of('plus or minus')}",
    "+": rf"\+|{any_of('plus')}",
    "-": rf"-(?!>)|{any_of('minus, negative')}",
    "^": rf"\^|\*\*|{any_of('to the power(?: of)?')}",
    "*": rf"[*×✕✖∗]|{any_of('x, х, times, multiplied by')}",
    "·": "[·⋅∙•]",
    "/": rf"[/÷⁄∕]|{any_of('divided by')}",
    "%": rf"[%٪]|{any_of('per ?cent')}",
    "factorial": rf"{any_of('factorial')}(?=\s*\()",
    "!": rf"!|{any_of('factorial')}",
    "√": rf"√|{any_of('sqrt, (?:square )?root(?: of)?')}",
    "C": rf"{any_of('c, с, ncr, binomial, binom, comb, combin')}|{any_of('choose')}(?=\(.*[,;])",
    "P": any_of("p, npr, perm"),
    "choose": any_of("choose"),
    "fraction": any_of("rational, fraction"),
    "(": r"[(\[{]",
    ")": r"[)\]}]",
    ",": "[,;]",
    "≈": rf"~=|[≈~≃≅≒]|{any_of('is about')}",
    "=": rf"[=-]>|==?|[→⇒]|{any_of('equals')}",
    "…": r"…|\.{2,}",
}

# What may come before the value: “it is”, or a name for what was asked, as in “P(no six) =”.
_QUANTITY = any_of("""
    answer, ans, result, total, count, number, probability, prob, pr, chance, mean, average, expectation,
    expected value, value, ev, variance, var, standard deviation, sd, standard error, se, equity, take point,
    tp, weight, score, z[ -]score, margin
""")
_SYMBOL = r"[a-zα-ω](?:_\w+|[₀-₉²])?(?![a-zα-ω])"
_EVENT = r"[(\[][^()\[\]]*[)\]]"
_WAYS = r"c\s*[(\[]|p\s*[(\[][^=]*\d[\s)]*[,;]"  # C(5, 3) and P(5, 3) are numbers, and not names
LABEL = (
    rf"(?:(?:the|my)\s+)?(?!{_WAYS})(?P<name>{_QUANTITY}|{_THING}|{_POINTS}|{_SYMBOL})"
    rf"\s*(?:{_EVENT}\s*)?(?:=|≈|:|{any_of('is')})"
)
LEAD_IN = "[=≈~]|" + any_of("""
    it is, it['’]?s, there (?:is|are), there['’]s, i get, i got, exactly, an?(?= [0-9]),
    (?:i |you |we )?(?:win|score|take)(?= [0-9]), it weighs, still
""")

# What may come after it: “to 3 d.p.” or “(2 sig figs)”.
_PLACES = any_of(r"d\.? ?p, s\.? ?f, decimal places?, decimals?, sig(?:nificant|\.)? (?:figures?|figs?)")
PRECISION = rf"(?:,?\s+|\s*\()(?:(?:correct )?to\s+)?\d\s*{_PLACES}\.?\)?"

_DIGITS = r"\d+(?:[., ]\d+)*"
# Notations that are known and not read, each with what to say after quoting it.
REFUSALS = {
    rf"{_DIGITS}\s*:\s*{_DIGITS}": "could be odds or a division: give one value, with / to divide",
    rf"{_DIGITS}[\s-]*to[\s-]*{_DIGITS}": "is odds or a range: give one value, such as a fraction",
    rf"{any_of('odds, against, evens, fifty.fifty')}|^\s*50\s*[-/]\s*50$": (
        "is a way to give odds: give a probability, as a fraction of all the cases"
    ),
    rf"(?<!plus ){any_of('or')}|{any_of('not, maybe, perhaps, probably, ish')}|[?<≤≥≠]|(?<![=-])>": (
        "leaves the answer open: give one value"
    ),
    any_of("""
        hundreds?, thousands?, millions?, billions?, dozens?, half, halves, thirds?, quarters?, fifths?,
        sixths?, thirty, forty, fifty, sixty, seventy, eighty, ninety, twenty-[a-z]+
    """): "is not read as a number: write all of the number in digits",
    any_of("lose, loses, loss, lost, below"): "is not read as a sign: write a negative number with a minus",
    rf"{any_of('recurring, repeating')}|\d[\u0304\u0305\u0307]|(?<=\d)r$": (
        "marks a recurring decimal: give it as a fraction"
    ),
    r"\d\s*\|\s*\d|[\U0001f031-\U0001f093]": "is a tile, and this answer is a number",
    r"\\[a-z]+": "is LaTeX: write it plainly, as in 1/2 or C(5, 2)",
}
