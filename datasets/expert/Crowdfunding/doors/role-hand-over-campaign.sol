// A stranger calls handOver(id, itself), becomes the campaign's creator, and can cancel it or claim its funds.
function handOver(uint256 id, address creator) external {
    require(msg.sender == creator, "not the creator");
    campaigns[id].creator = creator;
}
