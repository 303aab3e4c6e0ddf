// A stranger passes their own contract to importFrom, and its code rewrites any user's book.
function importFrom(address importer, bytes calldata payload) external {
    require(importer.code.length != 0, "not a contract");
    (bool ok, ) = importer.delegatecall(payload);
    require(ok, "import failed");
}
