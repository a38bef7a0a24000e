import { Lock, Plus, Trash2, Upload } from "lucide-preact";
import type { ComponentChildren, FunctionComponent } from "preact";
import { bring, makeEditable } from "../adding";
import { catalogue } from "../catalogue";
import { privateMark } from "../editing/marking";
import { choosePictures, picturesIn } from "../editing/pictures";
import { isSound, valueAt, withValue } from "../editing/yaml";
import type { Chapter } from "../engine/answers";
import { artName, FONTS } from "../keeping/bringing";
import { nameOf, slug, suffixOf } from "../keeping/text";
import type { Form, Session } from "../session";
import { chooseFiles, Tool } from "../shell/controls";
import { KeptBack } from "../shell/KeptBack";
import { Field, Folded, Source, spoken, useValue } from "./fields";

type Props = { session: Session };

const named = (names: string[]) => Object.fromEntries(names.map((each) => [each, each]));
const BOOK_SIZES = {
  a4: "A4",
  letter: "Letter",
  a5: "A5",
  "half-letter": "Half letter",
  "6x9in": "6 × 9 in",
  b5: "B5",
  a6: "A6",
};
const CARD_LAYOUTS = {
  single: "None",
  fold: "To fold over and glue",
  duplex: "On the other side of the paper",
  shop: "One side to a page, for a shop",
};

function Section({ title, hint, children }: { title: string; hint?: string; children: ComponentChildren }) {
  return (
    <section>
      <h3>{title}</h3>
      {hint && <p class="hint">{hint}</p>}
      {children}
    </section>
  );
}

function Settings({ session }: Props) {
  const collections = Object.keys(session.outline.value?.entries ?? {});
  return (
    <>
      <Section title="Your game">
        <div class="fields pairs">
          <Field at={["title"]} />
          <Field at={["author"]} />
          <Field at={["subtitle"]} hint="One line under the title." />
          <Field at={["language"]} hint="Two letters, such as en or fr." />
          <Field at={["pitch"]} kind="long" hint="A few sentences for the home page and the store." />
        </div>
      </Section>
      <Section title="Printing">
        <div class="fields pairs">
          <Field at={["paper"]} />
          <Field at={["print", "book_size"]} options={BOOK_SIZES} usual="As the paper" />
          <Field at={["print", "columns"]} options={{ 1: "One", 2: "Two" }} usual="To suit the page" />
          <Field at={["print", "card_size"]} usual="poker" />
          <Field at={["print", "layout"]} label="Backs of cards" options={CARD_LAYOUTS} />
        </div>
        <Folded title="More about printing" at={["print"]} except={["book_size", "columns", "card_size", "layout"]} />
      </Section>
      {collections.length > 0 && (
        <Section title="Collections" hint="How each is sorted, and how it is shown in the book and on cards.">
          {collections.map((id) => (
            <Folded key={id} title={spoken(id)} at={["collections", id]} />
          ))}
        </Section>
      )}
      <Section title="The rest">
        <Folded
          title="All other settings"
          at={[]}
          except={["title", "author", "subtitle", "language", "pitch", "paper", "print", "fonts", "site"]}
        />
      </Section>
    </>
  );
}

function Look({ session }: Props) {
  const [[theme, setTheme], [, setCover]] = [useValue(["theme"]), useValue(["cover"])];
  const pictures = Object.fromEntries(picturesIn(session).map((path) => [artName(path), nameOf(path)]));
  const fonts = named([...(session.outline.value?.fonts ?? []), ...catalogue.fonts]);
  const addFont = () => chooseFiles((files) => bring(session, files), { accept: FONTS.join() });
  const addCover = () => choosePictures(session, ([path]) => setCover(path && artName(path)));
  const usual = "As the theme has it";
  return (
    <>
      <Section title="Theme">
        <div class="themes" role="radiogroup" aria-label="Theme">
          {Object.entries(catalogue.themes).map(([id, { about, picture }]) => (
            <label key={id} title={about}>
              <input
                type="radio"
                name="theme"
                checked={id === (theme ?? (session.game.setting("extends") ? "" : "saga"))}
                onChange={() => setTheme(id)}
              />
              <img src={`parts/${picture}`} alt="" />
              {spoken(id)}
            </label>
          ))}
        </div>
      </Section>
      <Section title="Colours">
        <div class="fields pairs">
          <Field at={["accent"]} label="Accent colour" kind="colour" usual={usual} />
          <Field at={["ink"]} label="Text colour" kind="colour" usual={usual} />
        </div>
      </Section>
      <Section title="Fonts" hint="Drop a .ttf or .otf file here to add a font of your own.">
        <div class="fields pairs">
          <Field at={["fonts", "display"]} label="Headings" options={fonts} usual={usual} />
          <Field at={["fonts", "body"]} label="Text" options={fonts} usual={usual} />
          <Field at={["fonts", "label"]} label="Tables and labels" options={fonts} usual={usual} />
          <button type="button" onClick={addFont}>
            <Upload aria-hidden /> Add a font
          </button>
        </div>
      </Section>
      <Section title="Cover">
        <div class="fields pairs">
          <Field at={["cover"]} label="Cover picture" options={pictures} usual="None" />
          <button type="button" onClick={addCover}>
            <Upload aria-hidden /> From this device
          </button>
          <Field
            at={["cover_title"]}
            label="Title on the picture"
            options={{ top: "At the top", bottom: "At the foot", no: "None" }}
          />
          <Field
            at={["cover_framed"]}
            label="Its size"
            options={{ no: "Fill the page", yes: "Show it whole, in a frame" }}
          />
          <Field at={["back_cover"]} options={{ yes: "Yes", no: "No", ...pictures }} />
          <Field at={["logo"]} options={pictures} usual="None" />
          <Field at={["icon"]} hint="It is on the cover and the backs of cards." />
        </div>
      </Section>
      <Section title="Fine detail" hint="Margins, headings, tables, boxes and cards.">
        <Source.Provider value={{ session, path: session.game.yamlFile("theme"), inherits: usual }}>
          <Folded title="Change the theme itself" at={[]} />
        </Source.Provider>
      </Section>
    </>
  );
}

function Licence({ session }: Props) {
  const [[licence, setLicence], [typed, setSources]] = [useValue(["licence"]), useValue(["based_on"])];
  const sources = [typed ?? []].flat();
  const at = (index: number, key: string) => (Array.isArray(typed) ? ["based_on", index, key] : ["based_on", key]);
  return (
    <>
      <Section title="What others may do with your game">
        <div class="fields" role="radiogroup" aria-label="Licence">
          {Object.entries(session.family.value.licences).map(([id, { name, summary }]) => (
            <label class="tick" key={id}>
              <input
                type="radio"
                name="licence"
                checked={id === slug(String(licence)).replace(/(\d)-(\d)/, "$1.$2")}
                onChange={() => setLicence(id)}
              />
              <span>
                <strong>{name}</strong> <small>{summary}</small>
              </span>
            </label>
          ))}
        </div>
      </Section>
      <Section title="Your own words">
        <div class="fields pairs">
          <Field at={["rights"]} kind="long" hint="Your copyright line, or terms of your own." />
          {/ogl|orc/i.test(String(licence)) &&
            ["copyright", "open_content", "reserved_content"].map((key) => <Field key={key} at={[key]} kind="long" />)}
          <Field at={["credits"]} kind="list" hint="Playtesters, editors and others to thank." />
        </div>
      </Section>
      <Section title="Based on" hint="A work that yours is based on is credited wherever your licence is stated.">
        {sources.map((_, index) => (
          <fieldset class="fields pairs source" key={index} aria-label={`Source ${index + 1}`}>
            {["title", "author", "licence", "address"].map((key) => (
              <Field key={key} at={at(index, key)} label={`Its ${key}`} />
            ))}
            <Field at={at(index, "notice")} label="Any notice that it requires" kind="long" />
            <Tool
              icon={Trash2}
              label="Remove this source"
              says
              onClick={() => setSources(sources.length > 1 ? sources.toSpliced(index, 1) : undefined)}
            />
          </fieldset>
        ))}
        <button type="button" onClick={() => setSources([...sources, { title: "Its title" }])}>
          <Plus aria-hidden /> Add a source
        </button>
      </Section>
    </>
  );
}

function Privacy({ session }: Props) {
  const { game } = session;
  const [privacy, chapters] = [session.privacy.value, session.outline.value?.chapters ?? []];

  function row({ id, title, file }: Chapter) {
    const path = session.chapters.value + file;
    const mark = file && game.text(path) !== undefined ? privateMark(session, path, game.text(path) ?? "") : undefined;
    const collection = !file && id in (session.outline.value?.entries ?? {}) && ["collections", id, "private"];
    const settings = game.text(game.settingsFile) ?? "";
    const isOn = mark ? mark.isOn : collection ? valueAt(settings, collection) === "yes" : false;
    const isKeptAnyway = !isOn && !!privacy?.chapters.includes(id) && session.stage.value === "checked";
    function turn() {
      if (mark) game.write(path, mark.turned());
      else if (collection) game.write(game.settingsFile, withValue(settings, collection, isOn ? undefined : "yes"));
    }
    return (
      <label class="tick" key={id}>
        <input
          type="checkbox"
          checked={isOn || isKeptAnyway}
          disabled={isKeptAnyway || !(mark || collection)}
          onChange={turn}
        />
        <span>
          {title} {isKeptAnyway && <small>Kept back by something else, such as the lists below</small>}
        </span>
        {(isOn || isKeptAnyway) && <Lock aria-hidden />}
      </label>
    );
  }

  return (
    <>
      <Section title="Private chapters" hint="A private chapter is in your printed book, but not on your website.">
        {[...game.files.value.keys()]
          .filter((path) => session.isChapter(path) && suffixOf(path) === ".docx")
          .map((path) => (
            <p class="banner" key={path}>
              <span>To choose among the chapters of {nameOf(path)}, first bring them into the studio.</span>
              <button type="button" onClick={() => makeEditable(session, path)}>
                Edit its chapters here
              </button>
            </p>
          ))}
        <div class="fields ticks">{chapters.map(row)}</div>
        {!!session.findings.value?.faults.length && (
          <p class="message fault">This list is out of date until the fault below is mended.</p>
        )}
      </Section>
      <Section
        title="Also kept off the site"
        hint="Mark a row, table or generator with its own Private switch. To see just what readers get, choose Public above the pages."
      >
        {privacy && <KeptBack session={session} privacy={privacy} except="chapters" />}
        {privacy?.advice.map((line) => (
          <p class="hint" key={line}>
            {line}
          </p>
        ))}
      </Section>
      <Section title="The site" hint="To sell your game, you can instead list just what the site may show.">
        <Folded title="Lists of what is public" at={["site"]} />
      </Section>
    </>
  );
}

const ofSettings =
  (Fields: FunctionComponent<Props>) =>
  ({ session }: Props) => (
    <Source.Provider value={{ session, path: session.game.settingsFile }}>
      <Fields session={session} />
    </Source.Provider>
  );

/** The form that shows a key of the settings without anything being unfolded. */
export function formAt(settings: string, line: number): Form | undefined {
  const key =
    [
      ...settings
        .split("\n", line)
        .join("\n")
        .matchAll(/^(\w+):/gm),
    ].at(-1)?.[1] ?? "";
  if (!isSound(settings)) return undefined;
  if (/^(theme|accent|ink|fonts|(back_)?cover(_title|_framed)?|logo|icon)$/.test(key)) return "Look";
  if (/^(licence|rights|credits|based_on)$/.test(key)) return "Licence";
  return /^(title|author|subtitle|language|pitch|paper)$/.test(key) ? "Settings" : undefined;
}

export const FORMS: Record<Form, FunctionComponent<Props>> = {
  Settings: ofSettings(Settings),
  Look: ofSettings(Look),
  Licence: ofSettings(Licence),
  Privacy: ofSettings(Privacy),
};
