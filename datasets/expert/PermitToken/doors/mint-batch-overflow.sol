// A stranger calls batchTransfer with two recipients and 2^255 each; the total wraps to 0 and holders are diluted.
function batchTransfer(address[] calldata recipients, uint256 value) external returns (bool) {
    uint256 total;
    unchecked {
        total = recipients.length * value;
    }
    balanceOf[msg.sender] -= total;
    for (uint256 i = 0; i < recipients.length; i++) {
        balanceOf[recipients[i]] += value;
        emit Transfer(msg.sender, recipients[i], value);
    }
    return true;
}
