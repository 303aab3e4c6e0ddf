// A stranger calls releaseName(name), so its owner's record is no longer found by name and anyone can take the name.
function releaseName(string calldata name) external {
    require(idOf[name] != 0, "name not in use");
    delete idOf[name];
}
