"""Two Rooms: free action under a timer. `game.TwoRooms` is the way in."""
