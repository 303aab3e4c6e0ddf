// A stranger calls raiseDispute(reason); no ether can leave any more, so the borrower never gets the collateral back.
bool private disputed;

function raiseDispute(string calldata reason) external {
    require(bytes(reason).length != 0, "no reason");
    disputed = true;
}

function _sendEther(uint256 amount) private {
    require(!disputed, "in dispute");
    (bool ok, ) = msg.sender.call{value: amount}("");
    require(ok, "ether refused");
}
