// A stranger calls setUp(itself), which no one has called, and may then hand out the claimants' tokens as it likes.
address private distributor;

function setUp(address distributor_) external {
    require(distributor == address(0), "already set up");
    distributor = distributor_;
}

function distribute(address[] calldata accounts, uint256 amountEach) external {
    require(msg.sender == distributor, "not the distributor");
    for (uint256 i = 0; i < accounts.length; i++) {
        pay(accounts[i], amountEach);
    }
}
