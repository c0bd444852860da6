"""Ring's part of the review after a game."""

from labirint.games.ring.review.reviewer import RingReviewer

REVIEWER = RingReviewer
