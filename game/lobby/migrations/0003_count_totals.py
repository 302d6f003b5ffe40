from itertools import islice

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import Count, Exists, F, Max, OuterRef, Q


def count_totals(apps: Apps, editor: BaseDatabaseSchemaEditor | None) -> None:
    sides = apps.get_model("duel", "Participant").objects
    rivals = sides.filter(match=OuterRef("match")).exclude(pk=OuterRef("pk"))
    won = Q(match__winner=F("side"))
    finished = sides.exclude(player=None).exclude(match__reason__in=["", "abandoned"])
    duels = finished.values("player").annotate(
        duels=Count("pk"),
        wins=Count("pk", filter=won),
        losses=Count("pk", filter=Q(match__winner=1 - F("side"))),
        players_beaten=Count("pk", filter=won & Exists(rivals.filter(computer=""))),
        hard_beaten=Count("pk", filter=won & Exists(rivals.filter(computer="hard"))),
        rated=Count("rating"),
        top_rating=Max("rating"),
    )
    stayers = apps.get_model("forest", "Runner").objects.filter(stayed=True)
    company = stayers.filter(run=OuterRef("run")).exclude(pk=OuterRef("pk"))
    runs = (
        stayers.exclude(player=None)
        .values("player")
        .annotate(
            runs=Count("pk"),
            past_totem=Count("pk", filter=Q(run__level__gt=1)),
            in_company=Count("pk", filter=Q(Exists(company))),
            hunters_beaten=Count("pk", filter=Q(run__ending="won")),
        )
    )
    total = apps.get_model("lobby", "Total")
    rows = (
        total(player_id=row["player"], deed=deed, value=value)
        for players in (duels, runs)
        for row in players.order_by().iterator()
        for deed, value in row.items()
        if value and deed != "player"
    )
    while batch := list(islice(rows, 1000)):
        total.objects.bulk_create(batch)


def forget_totals(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("lobby", "Total").objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0002_totals"),
        ("duel", "0004_long_histories"),
        ("forest", "0003_runner_stayed"),
    ]

    operations = [migrations.RunPython(count_totals, forget_totals)]
