// The sagas that this browser keeps. Where it will keep nothing, they last as long as the page does.

(() => {
  const { fight: setup, play } = meadhall;
  const PREFIX = "meadhall-saga ";
  // A game is known by its title and author. Its address would not do: each upload to itch.io gets a new one.
  const game = JSON.stringify([setup.saga.log.game, setup.saga.author]);
  const unkept = new Map();

  function attempt(act) {
    try {
      return act(localStorage);
    } catch {
      return null;
    }
  }

  const get = (key) => unkept.get(key) ?? attempt((storage) => storage.getItem(key));

  function put(key, source) {
    unkept.delete(key);
    if (attempt((storage) => storage.setItem(key, source)) === null) unkept.set(key, source);
  }

  function remove(key) {
    unkept.delete(key);
    attempt((storage) => storage.removeItem(key));
  }

  // A game that has been given a new title or author is still known by its monsters.
  const hasOurMonsters = ({ battles }) => battles.every(({ monster }) => setup.monsters[monster.id]?.name === monster.name);
  const isOurs = (data) => JSON.stringify([data.game, data.page.author]) === game || (data.page.home === location.pathname && hasOurMonsters(data));

  // Each is {key, source} with its `data` or its `trouble`. The latest played comes first.
  function all() {
    const keys = new Set([...(attempt(Object.keys) ?? []), ...unkept.keys()].filter((key) => key.startsWith(PREFIX)));
    return [...keys]
      .map((key) => ({ key, source: get(key), ...play.format.read(get(key)) }))
      .filter(({ key, data }) => key.startsWith(PREFIX + game) || (data && isOurs(data)))
      .sort((one, other) => (other.data?.page.played ?? 0) - (one.data?.page.played ?? 0));
  }

  // Returns its entry. Without a key it is added, under a new id if its own is taken.
  function keep(data, key) {
    while (!key && (get(`${PREFIX}${game} ${data.page.id}`) !== null || find(data.page.id))) data.page.id = play.format.newId();
    key ??= `${PREFIX}${game} ${data.page.id}`;
    Object.assign(data.page, { played: Date.now(), home: location.pathname });
    const source = play.format.write(data);
    put(key, source);
    return { key, source, data };
  }

  const find = (id) => all().find(({ data }) => data?.page.id === id);

  const isDenied = attempt((storage) => (storage.setItem("meadhall-probe", ""), storage.removeItem("meadhall-probe"))) === null;

  play.store = { all, find, hasOurMonsters, keep, remove, get, isKeeping: () => !isDenied && !unkept.size, holdsUnkept: () => unkept.size > 0 };
})();
