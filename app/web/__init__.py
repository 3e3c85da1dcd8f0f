"""Flask: pages, routes, access and the socket."""
