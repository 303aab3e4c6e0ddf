// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Test} from "./Test.sol";
import {PlainToken} from "./PlainToken.sol";
import {IPool, Kind} from "./IPool.sol";

// The layout is described in tests/vectors/weighted.py.
struct Case {
    uint256 kind;
    uint256 side;
    uint256 weight0;
    uint256 fee;
    uint256 reserve0;
    uint256 reserve1;
    uint256 shares;
    uint256 amount;
    uint256 outcome;
    uint256 least;
    uint256 slack;
}

// Runs many cases in one transaction, each on a pool of its own, as the only holder and trader.
contract Bench is Test {
    uint256 internal constant SUCCEEDS = 0;
    uint256 private constant REVERTS = 2;

    PlainToken[2] public tokens = [new PlainToken(18), new PlainToken(6)];

    // Checks the quote of each case, and that the trade does as quoted.
    function check(bytes calldata cases) external {
        bytes memory code = poolCode();
        for (uint256 at; at < cases.length;) {
            uint256 free = freeMemory();
            Case memory c;
            (c, at) = read(cases, at);
            checkOne(c, open(c, code));
            release(free);
        }
    }

    // The case whose quote costs the most, among those that must succeed.
    function costliest(bytes calldata cases) external returns (Case memory worst) {
        bytes memory code = poolCode();
        uint256 most;
        uint256 worstAt;
        for (uint256 at; at < cases.length;) {
            uint256 free = freeMemory();
            (Case memory c, uint256 next) = read(cases, at);
            if (c.outcome == SUCCEEDS) {
                uint256 used = cost(address(open(c, code)), question(c));
                if (used > most) (most, worstAt) = (used, at);
            }
            at = next;
            release(free);
        }
        (worst,) = read(cases, worstAt);
    }

    function open(Case memory c) external returns (IPool) {
        return open(c, poolCode());
    }

    function question(Case memory c) public view returns (bytes memory) {
        return abi.encodeCall(IPool.quote, (Kind(c.kind), address(tokens[c.side]), c.amount));
    }

    function order(Case memory c) public view returns (bytes memory) {
        uint256 limit = c.kind % 2 == 0 ? 0 : type(uint256).max;
        return abi.encodeCall(IPool.trade, (Kind(c.kind), address(tokens[c.side]), c.amount, limit));
    }

    function checkOne(Case memory c, IPool pool) private {
        // The cap keeps an endless loop from using up the whole test.
        (bool ok, bytes memory answer) = address(pool).staticcall{gas: 5_000_000}(question(c));
        if (c.outcome == (ok ? REVERTS : SUCCEEDS)) fail(c, ok ? "must revert" : "reverts");
        uint256 result = ok ? abi.decode(answer, (uint256)) : 0;
        if (ok && (result < c.least || result > c.least + c.slack)) {
            string memory range = string.concat(vm.toString(c.least), " to ", vm.toString(c.least + c.slack));
            fail(c, string.concat("gives ", vm.toString(result), ", but must give ", range));
        }

        (bool traded, bytes memory receipt) = address(pool).call{gas: 5_000_000}(order(c));
        if (traded != ok || (ok && abi.decode(receipt, (uint256)) != result)) fail(c, "trades other than quoted");
        if (ok) checkBooks(c, pool, result);
    }

    function checkBooks(Case memory c, IPool pool, uint256 result) private view {
        (uint256 paid, uint256 got) = c.kind % 2 == 0 ? (c.amount, result) : (result, c.amount);
        uint256[3] memory books = [c.reserve0, c.reserve1, c.shares];
        if (c.kind < 4) books[c.side] += paid;
        else books[c.side] -= got;
        if (c.kind < 2) books[1 - c.side] -= got;
        else books[2] = c.kind < 4 ? c.shares + got : c.shares - paid;
        (uint256 reserve0, uint256 reserve1) = pool.reserves();
        if (reserve0 != books[0] || reserve1 != books[1]) fail(c, "leaves the wrong reserves");
        if (pool.totalShares() != books[2]) fail(c, "leaves the wrong total of shares");
    }

    function open(Case memory c, bytes memory code) internal returns (IPool pool) {
        code = bytes.concat(code, abi.encode(tokens[0], tokens[1], c.weight0, c.fee));
        assembly { pool := create(0, add(code, 32), mload(code)) }
        if (address(pool) == address(0)) fail(c, "cannot be deployed");
        tokens[0].endow(address(this), 2 ** 130, address(pool));
        tokens[1].endow(address(this), 2 ** 130, address(pool));
        pool.initialize(c.reserve0, c.reserve1, c.shares);
    }

    function cost(address pool, bytes memory data) private view returns (uint256 used) {
        used = gasleft();
        (bool ok,) = pool.staticcall{gas: 5_000_000}(data);
        used -= gasleft();
        require(ok, "a quote reverts");
    }

    function read(bytes calldata cases, uint256 at) internal pure returns (Case memory c, uint256 next) {
        next = at;
        for (uint256 i; i < 11; i++) {
            assembly {
                let size := byte(0, calldataload(add(cases.offset, next)))
                mstore(add(c, mul(32, i)), shr(sub(256, mul(8, size)), calldataload(add(cases.offset, add(next, 1)))))
                next := add(next, add(size, 1))
            }
        }
    }

    function poolCode() internal view returns (bytes memory) {
        return vm.getCode("src/WeightedPool.sol:WeightedPool");
    }

    // Each case copies the pool's code, so its memory is used again for the next.
    function freeMemory() internal pure returns (uint256 free) {
        assembly { free := mload(64) }
    }

    function release(uint256 free) internal pure {
        assembly { mstore(64, free) }
    }

    function fail(Case memory c, string memory what) internal pure {
        string[8] memory names = ["kind", "token", "weight0", "fee", "reserve0", "reserve1", "shares", "amount"];
        uint256[8] memory values = [c.kind, c.side, c.weight0, c.fee, c.reserve0, c.reserve1, c.shares, c.amount];
        string memory text;
        for (uint256 i; i < 8; i++) text = string.concat(text, names[i], " ", vm.toString(values[i]), ", ");
        revert(string.concat(text, what));
    }
}
