"""A map of who holds what."""

from domino_lib.dominoes.inference import Table
from domino_lib.pictures.canvas import AMBER, RULE, WHITE, Picture, box, caption, stack, text, text_width
from domino_lib.pictures.markup import percent
from domino_lib.pictures.pips import HALF, tile_face

PER_ROW, ACROSS, DOWN = 13, 48, 24


def holdings(table: Table) -> Picture:
    """Under each unseen tile, each player's chance of holding it."""
    odds = table.odds()
    rows = {
        f"{name[:14]}{'…' * (len(name) > 14)} ({table.sizes[name]})": chances
        for name, chances in odds.items()
    }
    if sleeping := len(table.unseen) - sum(table.view.sizes[1:]):
        rows[f"(asleep: {sleeping})"] = {
            tile: 1 - sum(chances[tile] for chances in odds.values()) for tile in table.unseen
        }
    indent = max(map(text_width, rows)) + 14
    parts = []
    for first in range(0, len(table.unseen), PER_ROW):
        shown = table.unseen[first : first + PER_ROW]
        body = "".join(tile_face(tile, indent + place * ACROSS + 7, 0) for place, tile in enumerate(shown))
        for level, (name, chances) in enumerate(rows.items()):
            y = 2 * HALF + 6 + level * DOWN
            body += text(0, y + 15, name)
            for place, tile in enumerate(shown):
                x, chance = indent + place * ACROSS, chances[tile]
                label = percent(chance, 0).replace("under ", "<").replace("over ", ">") if chance else "–"
                body += box(x, y, 44, 21, WHITE, RULE) + box(x, y, round(44 * float(chance), 1), 21, AMBER)
                body += text(x + 22, y + 15, label, 13, "middle", bold=chance == 1)
        alt = " ".join(
            f"{tile}: {', '.join(f'{name} {percent(chances[tile], 0)}' for name, chances in rows.items())}."
            for tile in shown
        )
        parts.append(Picture(body, indent + len(shown) * ACROSS, 2 * HALF + 4 + len(rows) * DOWN, alt))
    basis = (
        f"taking all {table.deals:,} deals that fit as equally likely"
        if table.deals > 1
        else "in the one deal that fits"
    )
    return stack(caption(f"Who holds what, {basis}"), *parts)
