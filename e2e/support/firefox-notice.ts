/** A reporter for a run without Firefox, so that its last line says what was left out. */
export default class FirefoxNotice {
  printsToStdio = () => false;

  async onExit() {
    console.warn(
      'NOT TESTED IN FIREFOX: none was found. Install firefox-esr, or set FIREFOX_PATH.',
    );
  }
}
