// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A payer and payee that can refuse ether or call back. Accepting costs well over 2,300 gas.
contract MockPayee {
    bool private refusing;
    uint256 private callbacks;
    uint256 private receipts;

    function configure(bool refusing_, uint256 callbacks_) external {
        refusing = refusing_;
        callbacks = callbacks_;
    }

    function pay(address target) external payable {
        (bool ok, ) = target.call{value: msg.value}("");
        require(ok, "the payment failed");
    }

    function collect(address target) external {
        require(tryRelease(target), "the release failed");
    }

    receive() external payable {
        require(!refusing, "refused");
        receipts++;
        if (callbacks > 0) {
            callbacks--;
            // A failure is swallowed, so that a re-entry guard does not undo the first payment.
            tryRelease(msg.sender);
        }
    }

    function tryRelease(address target) private returns (bool ok) {
        (ok, ) = target.call(abi.encodeWithSignature("release()"));
    }
}
