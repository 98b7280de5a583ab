"""The GM's entries, kept between games, and the starter set that comes with Voevoda."""

from voevoda.library.entry import Entry as Entry
from voevoda.library.keeping import delete as delete
from voevoda.library.keeping import get as get
from voevoda.library.keeping import known as known
from voevoda.library.keeping import outcomes as outcomes
from voevoda.library.keeping import restore as restore
from voevoda.library.keeping import revise as revise
from voevoda.library.keeping import rows_of as rows_of
from voevoda.library.keeping import save as save
from voevoda.library.keeping import save_all as save_all
from voevoda.library.searching import find as find
from voevoda.library.searching import named as named
from voevoda.library.searching import search as search
