import pytest

THERE_AND_BACK = """
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor

    def held():
        may = Player.objects.get().get_all_permissions()
        return list(Upload.objects.values_list()), set(Shipped.objects.values_list()), may

    Upload.objects.create(digest="abc", png=b"\\x89PNG\\0")
    Upload.objects.update(created_at="2020-01-02T03:04Z")
    Player.objects.create_user("ann").user_permissions.add(
        Permission.objects.get(codename="delete_upload")
    )
    before = held()
    MigrationExecutor(connection).migrate([("dungeon", "0002_workshop"), ("workshop", None)])
    with connection.cursor() as cursor:
        cursor.execute("SELECT digest FROM dungeon_upload")
        print(*cursor.fetchone(), *Player.objects.get().get_all_permissions())
    call_command("migrate", verbosity=0)
    print(held() == before)
"""


@pytest.mark.slow
def test_uploads_and_what_was_shipped_outlast_their_move_to_the_workshop(new_site):
    assert new_site().shell(THERE_AND_BACK).split() == ["abc", "dungeon.delete_upload", "True"]
