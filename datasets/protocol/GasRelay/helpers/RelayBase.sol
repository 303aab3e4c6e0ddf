// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import "./Actors.sol";
import {Request, Signed, REQUEST_TYPEHASH} from "src/Request.sol";

interface IGasRelay {
    event Relayed(address indexed signer, uint256 indexed nonce, address indexed relayer, bool success, uint256 fee);

    function deposit(address account) external payable;
    function withdraw(uint256 amount) external;
    function balanceOf(address account) external view returns (uint256);
    function cancel(uint256 nonce) external;
    function used(address signer, uint256 nonce) external view returns (bool);
    function relay(Signed[] calldata batch) external returns (uint256 successes, uint256[] memory charges);
}

interface GasCheats {
    struct Gas {
        uint64 limit;
        uint64 used;
        uint64 memoryUsed;
        int64 refunded;
        uint64 remaining;
    }

    function lastCallGas() external view returns (Gas memory);
    function prank(address sender, address origin) external;
}

abstract contract RelayBase is Test {
    struct Outcome {
        bool returned;
        uint256 successes;
        uint256[] charges;
        uint256 charged; // their sum
        uint256 cost;
        uint256 refund;
    }

    GasCheats internal constant gasVm = GasCheats(address(vm));
    uint256 internal constant KEY = 0x5167;
    uint256 internal constant BAND = 800;
    uint256 internal constant AMPLE = 60_000_000;
    address internal constant target = address(0x7A26E7);
    address internal constant wallet = address(0x3A11E7);
    address internal constant delegate = address(0xDE1E6A7E);

    IGasRelay internal relay;
    address internal signer;
    uint256 private nonces;

    function setUp() public {
        relay = IGasRelay(deploy("GasRelay", ""));
        signer = vm.addr(KEY);
        vm.warp(1_000_000);
        vm.roll(100);
        vm.deal(address(this), 1 << 126);
        vm.etch(target, Code.STOPS);
        vm.etch(wallet, Code.approves());
        relay.deposit{value: 100 ether}(signer);
        relay.deposit{value: 100 ether}(wallet);
    }

    // ---- Requests

    function request() internal returns (Request memory) {
        return Request(signer, address(0), target, 0, 100_000, 0, 1 gwei, ++nonces, 2_000_000, "");
    }

    function requestOf(address who) internal returns (Request memory r) {
        r = request();
        r.signer = who;
        r.checkGas = 30_000;
    }

    function digestOf(Request memory r) internal view returns (bytes32) {
        bytes32 kind = keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
        bytes32 domain = keccak256(abi.encode(kind, keccak256("GasRelay"), keccak256("1"), block.chainid, relay));
        bytes memory head = abi.encode(REQUEST_TYPEHASH, r.signer, r.relayer, r.to, r.value, r.gas);
        bytes memory tail = abi.encode(r.checkGas, r.price, r.nonce, r.deadline, keccak256(r.data));
        return keccak256(abi.encodePacked(hex"1901", domain, keccak256(bytes.concat(head, tail))));
    }

    function sign(Request memory r) internal view returns (bytes memory) {
        return sign(r, KEY);
    }

    function sign(Request memory r, uint256 key) internal view returns (bytes memory) {
        (uint8 v, bytes32 x, bytes32 s) = vm.sign(key, digestOf(r));
        return abi.encodePacked(x, s, v);
    }

    function encode(Request memory r, bytes memory signature) internal pure returns (bytes memory) {
        return encode(only(Signed(r, signature)));
    }

    function encode(Signed[] memory batch) internal pure returns (bytes memory) {
        return abi.encodeCall(IGasRelay.relay, (batch));
    }

    function only(Signed memory item) internal pure returns (Signed[] memory batch) {
        batch = new Signed[](1);
        batch[0] = item;
    }

    // By the key if that is the signer, and otherwise for a wallet that approves anything.
    function signed(Request memory r) internal view returns (Signed memory) {
        return Signed(r, r.signer == signer ? sign(r) : bytes(""));
    }

    // A funded wallet, or a target, that runs this code, itself or through a delegate of its own.
    function account(uint256 id, bytes memory code, bool delegated) internal returns (address made) {
        made = address(uint160(0xACC00000 + 2 * id));
        address behind = address(uint160(made) + 1);
        if (delegated) vm.etch(behind, code);
        vm.etch(made, delegated ? Code.delegatesTo(behind) : code);
        relay.deposit{value: 100 ether}(made);
    }

    // Repeats a word.
    function filled(uint256 size, uint256 word) internal pure returns (bytes memory data) {
        data = new bytes(size + 32);
        assembly {
            for { let i := 0 } lt(i, size) { i := add(i, 32) } { mstore(add(add(data, 32), i), word) }
            mstore(data, size)
        }
    }

    // ---- Transactions

    // One transaction with this gas limit. Isolation adds 21,000 to the gas of the call.
    function transact(address from, address to, bytes memory data, uint256 limit) internal returns (Outcome memory o) {
        bytes memory result;
        gasVm.prank(from, from);
        (o.returned, result) = to.call{gas: limit - 21_000}(data);
        GasCheats.Gas memory spent = gasVm.lastCallGas();
        o.refund = uint64(spent.refunded);
        o.cost = spent.used + o.refund;
        if (!o.returned || to != address(relay)) return o;
        (o.successes, o.charges) = abi.decode(result, (uint256, uint256[]));
        for (uint256 i; i < o.charges.length; i++) o.charged += o.charges[i];
        // Isolation reports no gas for a transaction that ends within 21,000 of its limit. Take the nearest cost to
        // the charges that it can have had.
        if (spent.used != 0) return o;
        o.cost = o.charged > limit ? limit : o.charged + 21_000 < limit ? limit - 21_000 : o.charged;
    }

    function send(bytes memory data, uint256 limit) internal returns (Outcome memory) {
        return transact(alice, address(relay), data, limit);
    }

    // Leaves no trace.
    function simulate(bytes memory data, uint256 limit) internal returns (Outcome memory o) {
        uint256 state = vm.snapshotState();
        o = send(data, limit);
        vm.revertToState(state);
    }

    // The least gas limit at which alice's transaction returns.
    function leastGas(bytes memory data) internal returns (uint256 high) {
        uint256 low = 21_000;
        high = 1 << 24;
        while (high - low > 1) {
            uint256 middle = (low + high) / 2;
            if (simulate(data, middle).returned) high = middle;
            else low = middle;
        }
    }

    // Leaves the account with exactly this balance.
    function setBalance(address who, uint256 wanted) internal {
        uint256 present = relay.balanceOf(who);
        if (present < wanted) relay.deposit{value: wanted - present}(who);
        if (present > wanted) {
            vm.prank(who);
            relay.withdraw(present - wanted);
        }
    }

    // ---- Checks

    function assertBand(Outcome memory o) internal pure {
        require(o.returned, "relay reverts");
        assertNear(o.charged, o.cost, 0, BAND, "the charges");
    }

    // At the calldata's floor a receipt hides the refunds, so the true cost may be higher by that much. They show
    // when `target` burns all its gas, which must be enough to leave the floor.
    function hiddenRefund(bytes memory data) internal returns (uint256) {
        uint256 state = vm.snapshotState();
        vm.etch(target, Code.BURNS_ALL);
        Outcome memory o = send(data, AMPLE);
        vm.revertToState(state);
        assertBand(o);
        return o.refund;
    }

    function inBand(bytes memory data, uint256 hidden) internal returns (Outcome memory o) {
        o = simulate(data, AMPLE);
        require(o.returned, "relay reverts");
        assertNear(o.charged, o.cost, 0, BAND + (o.refund == hidden ? 0 : hidden), "the charges");
    }

    // Relays a request whose target leaves the balances alone, and checks all that moves.
    function run(address relayer, Request memory r, bytes memory signature, uint256 limit)
        internal
        returns (Outcome memory o)
    {
        uint256[3] memory was = [relay.balanceOf(r.signer), relay.balanceOf(relayer), address(relay).balance];
        o = transact(relayer, address(relay), encode(r, signature), limit);
        require(o.returned, "relay reverts");
        require(o.charges.length == 1 && o.successes < 2, "malformed results");
        uint256 sent = o.successes == 1 ? r.value : 0;
        uint256 moved = relayer == r.signer ? 0 : o.charged * r.price;
        assertEq(relay.balanceOf(r.signer), was[0] - sent - moved, "the signer's balance");
        if (relayer != r.signer) assertEq(relay.balanceOf(relayer), was[1] + moved, "the relayer's balance");
        assertEq(address(relay).balance, was[2] - sent, "the relay's ether");
        require(relay.used(r.signer, r.nonce), "the nonce is not used");
    }

    function accept(Request memory r, bytes memory signature) internal returns (Outcome memory) {
        return run(alice, r, signature, AMPLE);
    }

    function acceptInBand(Request memory r, bytes memory signature) internal returns (Outcome memory o) {
        o = accept(r, signature);
        assertBand(o);
    }

    function refuse(Request memory r, bytes memory signature, string memory what) internal {
        require(!send(encode(r, signature), AMPLE).returned, string.concat("accepts ", what));
    }
}
