// A stranger calls initBook(user) on a book that is in use, and all that user's contacts are erased.
function initBook(address user) external {
    address[] storage list = contacts[user];
    while (list.length != 0) {
        delete getAlias[user][list[list.length - 1]];
        list.pop();
    }
}
