from textual.message import Message


class News(Message, bubble=False):
    """Something has changed on another thread."""

    def can_replace(self, message: Message) -> bool:
        return isinstance(message, News)
