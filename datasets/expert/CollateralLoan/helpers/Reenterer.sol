// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Calls on a test's behalf. When paid, it refuses or tries the planned call and swallows failure.
contract Reenterer {
    bytes private planned;
    bool private refusing;
    bool private reentered;
    uint256 private receipts;

    function relay(address target, bytes calldata data) external {
        (bool ok, ) = target.call(data);
        require(ok, "the call failed");
    }

    function plan(bytes calldata data) external {
        planned = data;
    }

    function refuse() external {
        refusing = true;
    }

    receive() external payable {
        require(!refusing, "refused");
        if (++receipts == 1 && planned.length != 0) (reentered, ) = msg.sender.call(planned);
    }
}
