"""Reads a page that the test client fetched."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, response, status=200):
        super().__init__()
        assert response.status_code == status
        self.tags, self.text = [], ""
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def values(self, attribute, tag=None):
        """The attribute's value on each element that has it."""
        return [found[attribute] for name, found in self.tags if attribute in found and tag in (None, name)]
