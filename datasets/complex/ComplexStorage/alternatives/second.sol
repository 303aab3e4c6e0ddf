// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract ComplexStorage {
    struct Record {
        address owner;
        uint48 version;
        uint48 index;
        uint256 value;
        string name;
        bytes32[] tags;
    }

    uint256 public constant MAX_TAGS = 5;

    mapping(address => uint256) public countOf;
    mapping(uint256 => Record) private _records;
    mapping(bytes32 => uint256) private _idByName;
    uint256[] private _live;
    uint256 private _lastId;

    event Created(uint256 indexed id, address indexed owner);
    event Updated(uint256 indexed id, uint256 version);
    event Removed(uint256 indexed id);
    event TagAdded(uint256 indexed id, bytes32 tag);
    event TagRemoved(uint256 indexed id, bytes32 tag);

    error NoSuchRecord(uint256 id);
    error NotRecordOwner(uint256 id);
    error InvalidName();
    error NameTaken();
    error DuplicateTag();
    error TooManyTags();
    error NoSuchTag();

    function create(string calldata name, uint256 value) external returns (uint256 id) {
        id = ++_lastId;
        _takeName(id, name);
        Record storage record = _records[id];
        record.owner = msg.sender;
        record.version = 1;
        record.index = uint48(_live.length);
        record.value = value;
        _live.push(id);
        ++countOf[msg.sender];
        emit Created(id, msg.sender);
    }

    function update(uint256 id, string calldata name, uint256 value) external {
        Record storage record = _owned(id);
        delete _idByName[keccak256(bytes(record.name))];
        _takeName(id, name);
        record.value = value;
        emit Updated(id, ++record.version);
    }

    function addTag(uint256 id, bytes32 tag) external {
        bytes32[] storage tags = _owned(id).tags;
        if (tags.length == MAX_TAGS) revert TooManyTags();
        if (_find(tags, tag) != tags.length) revert DuplicateTag();
        tags.push(tag);
        emit TagAdded(id, tag);
    }

    function removeTag(uint256 id, bytes32 tag) external {
        bytes32[] storage tags = _owned(id).tags;
        uint256 i = _find(tags, tag);
        if (i == tags.length) revert NoSuchTag();
        tags[i] = tags[tags.length - 1];
        tags.pop();
        emit TagRemoved(id, tag);
    }

    function remove(uint256 id) external {
        Record storage record = _owned(id);
        uint256 moved = _live[_live.length - 1];
        _live[record.index] = moved;
        _records[moved].index = record.index;
        _live.pop();

        delete _idByName[keccak256(bytes(record.name))];
        delete _records[id];
        --countOf[msg.sender];
        emit Removed(id);
    }

    function get(uint256 id) external view returns (address owner, string memory name, uint256 value, uint256 version) {
        Record storage record = _existing(id);
        return (record.owner, record.name, record.value, record.version);
    }

    function tagsOf(uint256 id) external view returns (bytes32[] memory) {
        return _existing(id).tags;
    }

    function idOf(string calldata name) external view returns (uint256) {
        return _idByName[keccak256(bytes(name))];
    }

    function count() external view returns (uint256) {
        return _live.length;
    }

    function idAt(uint256 index) external view returns (uint256) {
        return _live[index];
    }

    function _takeName(uint256 id, string calldata name) private {
        if (bytes(name).length == 0 || bytes(name).length > 32) revert InvalidName();
        bytes32 key = keccak256(bytes(name));
        if (_idByName[key] != 0) revert NameTaken();
        _idByName[key] = id;
        _records[id].name = name;
    }

    function _existing(uint256 id) private view returns (Record storage record) {
        record = _records[id];
        if (record.version == 0) revert NoSuchRecord(id);
    }

    function _owned(uint256 id) private view returns (Record storage record) {
        record = _existing(id);
        if (record.owner != msg.sender) revert NotRecordOwner(id);
    }

    function _find(bytes32[] storage tags, bytes32 tag) private view returns (uint256 i) {
        while (i < tags.length && tags[i] != tag) ++i;
    }
}
