// A stranger calls registerFor(hash, self) on a hash that is registered already, and its owner loses the document.
function registerFor(bytes32 hash, address author) external {
    require(hash != bytes32(0), "zero hash");
    require(author != address(0), "zero author");
    _transfer(hash, author);
}
