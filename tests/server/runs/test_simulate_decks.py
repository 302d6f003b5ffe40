"""`simulate_decks`."""

from tests.server.test_commands import refusal

SHORT = "simulate_decks", "--matches", 2, "--drafts", 6


def test_it_prints_all_three_parts_and_flags_a_deck_that_is_too_strong(new_site):
    site = new_site()
    site.shell("DuelSettings.objects.update(health=6)")
    site.shell("ReadyDeck.objects.exclude(pk__in=['pack', 'frost']).delete()")
    lethal = {"cost": 0, "type": "spell", "attack": 9, "abilities": [], "effects": []}
    site.shell("Card.objects.filter(family='pack').update(**lethal)", lethal=lethal)
    done = site.manage(*SHORT, "--steps", 1)
    assert done.returncode == 0, done.stderr
    row = next(line for line in done.stdout.splitlines() if line.startswith("pack "))
    assert row.count("100.0%") == row.count("OUT") == 2
    assert "Drafts, 6 matches" in done.stdout
    assert "It beats every ready deck more than 70% of the time:" in done.stdout
    assert site.query("Simulation.objects.count()") == 1
    assert "--steps 0" in refusal(site.manage("simulate_decks", "--drafts", 0))
