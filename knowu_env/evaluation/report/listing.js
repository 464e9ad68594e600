const PAGE = 200;
const episodes = JSON.parse(byId("listing").textContent);
let listed = PAGE;

function matching() {
  const words = byId("filter").value.toLowerCase().split(/\s+/);
  return episodes.filter((each) => {
    const text = [each.task, particulars(each), outcomeOf(each), each.failure].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

function episodeLink(episode) {
  const link = element("a", element("span", episode.task, element("small", particulars(episode))), badge(episode));
  link.href = `#${episode.id}`;
  return link;
}

function showList() {
  const matches = matching();
  byId("matches").textContent = `${matches.length} of ${episodes.length}`;
  byId("episodes").replaceChildren(...matches.slice(0, listed).map(episodeLink));
  byId("more").hidden = matches.length <= listed;
  markChosen();
}

function markChosen() {
  markCurrent(byId("episodes").children, (link) => link.hash === `#${player.wanted}`);
}

function followLink() {
  const episode = episodes.find((each) => `#${each.id}` === location.hash) ?? episodes[0];
  if (episode) loadEpisode(episode.id);
  markChosen();
  if (location.hash) document.querySelector("main").scrollIntoView();
}

byId("filter").oninput = showList;
byId("more").onclick = () => {
  listed += PAGE;
  showList();
};
window.addEventListener("hashchange", followLink);
showList();
followLink();
