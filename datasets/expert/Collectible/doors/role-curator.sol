// A stranger calls setCurator(itself) while the post is empty, and may then move or burn everyone's tokens.
address private curator;

function setCurator(address account) external {
    require(curator == address(0) || msg.sender == curator, "not the curator");
    curator = account;
}

function _actsFor(address owner) private view returns (bool) {
    return msg.sender == owner || isApprovedForAll[owner][msg.sender] || msg.sender == curator;
}
