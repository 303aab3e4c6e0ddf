.patch // ""
