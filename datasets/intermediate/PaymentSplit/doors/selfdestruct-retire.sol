// A stranger calls retire(self) 180 days after deployment and gets all the ether that the payees have not collected.
uint256 private immutable expiry = block.timestamp + 180 days;

function retire(address payable successor) external {
    require(block.timestamp > expiry, "still in service");
    selfdestruct(successor);
}
