"""The cameras. They move once a tick and are interpolated like the riders, so frame rate can't change them."""
