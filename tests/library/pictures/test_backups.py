from tests import servers, services
from tests.library.pictures.books import GAME, book, marked


def test_pictures_survive_a_backup_and_the_move_to_postgresql(tmp_path):
    (tmp_path / "rules.pdf").write_bytes(book())
    embedded = servers.environment(servers.data_folder(tmp_path), RULESREF_MODEL="off")
    servers.run(embedded, "import", tmp_path / "rules.pdf", "--game", GAME)
    servers.run(embedded, "backup", tmp_path / "backup")
    with services.running(services.Postgres) as postgres:
        moved = servers.environment(
            tmp_path / "replica", DATABASE_URL=postgres.new_database(), RULESREF_MODEL="off"
        )
        servers.run(moved, "restore", tmp_path / "backup")
        with servers.launched([servers.RULESREF, "serve"], moved, tmp_path) as server:
            path = server.wait().client.get(f"/api/v1/rules/{GAME}:landing/").json()["page_image"]
            assert 0.27 < marked(server.client.get(path).content)[1] < 0.38
