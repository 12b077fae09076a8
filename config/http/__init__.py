"""How a web process serves HTTP requests without holding up the moves on its sockets."""
