"""The Flask app, who may ask what, and the server that it runs on."""
