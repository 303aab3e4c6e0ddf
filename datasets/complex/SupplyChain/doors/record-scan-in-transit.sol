// While an item is in transit a stranger calls scan(id), and takes it from its holder and its recipient.
function scan(uint256 id) external {
    require(_existing(id).status == Status.InTransit, "not in transit");
    _takeCustody(id);
}
