// A stranger calls compact(hash) on a document that has changed hands, and erases the proof of its earlier owners.
function compact(bytes32 hash) external {
    Tenure[] storage list = tenures[hash];
    require(list.length > 1, "nothing to compact");
    list[0].owner = ownerOf[hash];
    while (list.length > 1) list.pop();
}
