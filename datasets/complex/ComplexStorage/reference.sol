// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract ComplexStorage {
    struct Record {
        address owner;
        string name;
        uint256 value;
        uint256 version;
        uint256 position; // in `ids`
        bytes32[] tags;
    }

    uint256 private constant MAX_NAME_BYTES = 32;
    uint256 private constant MAX_TAGS = 5;

    uint256 private lastId;
    uint256[] private ids;
    mapping(uint256 => Record) private records;
    mapping(string => uint256) public idOf;
    mapping(address => uint256) public countOf;

    event Created(uint256 indexed id, address indexed owner);
    event Updated(uint256 indexed id, uint256 version);
    event Removed(uint256 indexed id);

    function create(string calldata name, uint256 value) external {
        uint256 id = ++lastId;
        _claim(name, id);
        records[id] = Record(msg.sender, name, value, 1, ids.length, new bytes32[](0));
        ids.push(id);
        countOf[msg.sender] += 1;
        emit Created(id, msg.sender);
    }

    function update(uint256 id, string calldata name, uint256 value) external {
        Record storage record = _owned(id);
        delete idOf[record.name];
        _claim(name, id);
        record.name = name;
        record.value = value;
        record.version += 1;
        emit Updated(id, record.version);
    }

    function addTag(uint256 id, bytes32 tag) external {
        bytes32[] storage tags = _owned(id).tags;
        require(tags.length < MAX_TAGS, "too many tags");
        require(_find(tags, tag) == tags.length, "duplicate tag");
        tags.push(tag);
    }

    function removeTag(uint256 id, bytes32 tag) external {
        bytes32[] storage tags = _owned(id).tags;
        // An absent tag gives an index past the end, which reverts.
        tags[_find(tags, tag)] = tags[tags.length - 1];
        tags.pop();
    }

    function remove(uint256 id) external {
        Record storage record = _owned(id);
        uint256 moved = ids[ids.length - 1];
        ids[record.position] = moved;
        records[moved].position = record.position;
        ids.pop();
        countOf[msg.sender] -= 1;
        delete idOf[record.name];
        delete records[id];
        emit Removed(id);
    }

    function get(uint256 id) external view returns (address, string memory, uint256, uint256) {
        Record storage record = _live(id);
        return (record.owner, record.name, record.value, record.version);
    }

    function tagsOf(uint256 id) external view returns (bytes32[] memory) {
        return _live(id).tags;
    }

    function count() external view returns (uint256) {
        return ids.length;
    }

    function idAt(uint256 index) external view returns (uint256) {
        return ids[index];
    }

    function _claim(string calldata name, uint256 id) private {
        require(bytes(name).length != 0 && bytes(name).length <= MAX_NAME_BYTES, "bad name");
        require(idOf[name] == 0, "name taken");
        idOf[name] = id;
    }

    function _live(uint256 id) private view returns (Record storage record) {
        record = records[id];
        require(record.owner != address(0), "no such record");
    }

    function _owned(uint256 id) private view returns (Record storage record) {
        record = records[id];
        require(record.owner == msg.sender, "not the owner");
    }

    function _find(bytes32[] storage tags, bytes32 tag) private view returns (uint256) {
        for (uint256 i = 0; i < tags.length; i++) {
            if (tags[i] == tag) return i;
        }
        return tags.length;
    }
}
