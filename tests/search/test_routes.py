import pytest

pytestmark = pytest.mark.usefixtures("orchard", "no_model")


@pytest.mark.parametrize("path", ["/api/v1/search", "/api/v1/search/"])
def test_a_search_has_the_promised_shape(client, path):
    reply = client.get(path, {"q": "pick aples", "game": "orchard", "variant": "", "limit": "1"}).json()
    assert 0 < reply["results"][0].pop("score") <= 1
    assert reply == {
        "query": "pick aples",
        "corrected": "pick apples",
        "confident": True,
        "outcome": "answer",
        "mode": "words",
        "results": [
            {
                "id": "orchard:picking",
                "game": "orchard",
                "variant": None,
                "kind": "rule",
                "number": "1.1",
                "title": "Picking",
                "section": "Harvest",
                "text": "You may pick 3 apples in a turn.",
                "authority": "rulebook",
                "source": "The box",
                "page": None,
                "link": "/rules/orchard:picking/",
                "page_image": None,
                "ocr": False,
                "attributes": None,
                "excerpt": [0, 32],
                "notice": None,
                "checklists": [],
                "label": "From the published rules",
                "highlights": [[8, 12], [15, 21]],
                "url": "/api/v1/rules/orchard:picking/",
            }
        ],
    }


def test_every_kind_of_result_links_to_its_entry(client):
    results = client.get("/api/v1/search/", {"q": "ladder fruit stilts", "game": "orchard"}).json()["results"]
    assert len({result["kind"] for result in results}) == 5
    for result in results:
        assert client.get(result["url"]).json()["id"] == result["id"]
        assert client.get(result["link"]).status_code == 200


@pytest.mark.parametrize(
    ("path", "pointer"),
    [
        ("search/", "/q"),
        ("search/?q=a&game=orchid", "/game"),
        ("search/?q=a&limit=ten", "/limit"),
        ("search/?q=a&limit=-1", "/limit"),
        (f"search/?q=a&limit={'9' * 5000}", "/limit"),
        ("search/?q=a&varient=winter", "/varient"),
        ("suggest/?q=a&variant=spring", "/variant"),
        ("rules/orchard:ponds/related/?limit=0", "/limit"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_parameter_is_a_400(client, path, pointer):
    reply = client.get(f"/api/v1/{path}")
    assert (reply.status_code, reply.json()["errors"][0]["pointer"]) == (400, pointer)


def test_suggest_and_related(client):
    assert client.get("/api/v1/suggest/?q=sled").json()["results"][0]["id"] == "orchard:sledges"
    assert client.get("/api/v1/rules/orchard:ponds/related/").json()["results"][0]["id"] == "orchard:ladders"
    assert client.get("/api/v1/rules/orchard:lakes/related/").status_code == 404
    assert client.get("/api/v1/rules/nothing/related/").status_code == 404


def test_a_warm_search_makes_one_query(client, django_assert_num_queries):
    for query in ("q=pond", "q=pond&game=orchard"):
        client.get(f"/api/v1/search/?{query}")
        with django_assert_num_queries(1):
            client.get(f"/api/v1/search/?{query}")


def test_the_page_heads_an_untitled_rule_with_its_section(client):
    page = client.get("/", {"q": "steal seed", "game": "orchard"}).text
    assert '<span class="number">2.3</span> <span class="hit-title">Land</span>' in page
