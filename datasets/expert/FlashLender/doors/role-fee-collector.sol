// A stranger calls acceptCollector() though it was never nominated, and may then collect the owner's fees.
address private collector;
address private nominee;

function nominateCollector(address account) external {
    require(msg.sender == owner, "not the owner");
    nominee = account;
}

function acceptCollector() external {
    require(nominee == address(0) || msg.sender == nominee, "not the nominee");
    collector = msg.sender;
}

function collectFees(address to) external {
    require(msg.sender == owner || msg.sender == collector, "not the owner");
    uint256 amount = accruedFees;
    require(amount != 0, "no fees");
    accruedFees = 0;
    asset.safeTransfer(to, amount);
}
