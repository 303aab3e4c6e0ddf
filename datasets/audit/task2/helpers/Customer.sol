// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// Calls on a test's behalf. When paid, it makes the planned call and swallows its failure.
contract Customer {
    bytes private planned;
    uint256 private repeats;
    uint256 public payments;

    function plan(bytes calldata data, uint256 times) external {
        planned = data;
        repeats = times;
    }

    function relay(address target, bytes calldata data) external payable {
        (bool ok, ) = target.call{value: msg.value}(data);
        require(ok, "the call failed");
    }

    receive() external payable {
        payments += 1;
        if (repeats == 0) return;
        repeats -= 1;
        (bool ok, ) = msg.sender.call(planned);
        ok;
    }
}
