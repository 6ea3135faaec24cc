"""The one way out for posts to chats and pushes to browsers. Each destination has an outbox."""
