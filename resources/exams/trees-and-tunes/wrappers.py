"""These run in the answer's process, where `answer` is the student's module."""

import answer


def songs_played(titles, orders):
    playlist, played = answer.Playlist(titles), []
    for order in orders:
        if order == "play":
            played.append(playlist.play())
        else:
            playlist.remove(order.removeprefix("remove "))
    return played


def list_afterwards(titles):
    playlist = answer.Playlist(titles)
    playlist.play()
    playlist.remove(titles[-1])
    return titles
