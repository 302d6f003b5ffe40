def draw(site, text, loot="rusty-sword"):
    """Redraw the default map, with minions of level 1 and one kind of treasure."""
    code = """
        row = Map.objects.get(pk="default")
        row.text, row.max_level = text, 1
        row.save()
        row.loot.exclude(kind_id=loot).delete()
    """
    site.shell(code, text=text, loot=loot)
