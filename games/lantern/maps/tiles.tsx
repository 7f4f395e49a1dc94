<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="../art/tiles.png" width="256" height="112"/>
 <tile id="16">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="16" duration="600"/>
   <frame tileid="32" duration="600"/>
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="17" duration="600"/>
   <frame tileid="33" duration="600"/>
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="18" duration="600"/>
   <frame tileid="34" duration="600"/>
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="19" duration="600"/>
   <frame tileid="35" duration="600"/>
  </animation>
 </tile>
 <tile id="20">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="20" duration="600"/>
   <frame tileid="36" duration="600"/>
  </animation>
 </tile>
 <tile id="21">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="21" duration="600"/>
   <frame tileid="37" duration="600"/>
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="22" duration="600"/>
   <frame tileid="38" duration="600"/>
  </animation>
 </tile>
 <tile id="23">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="23" duration="600"/>
   <frame tileid="39" duration="600"/>
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="24" duration="600"/>
   <frame tileid="40" duration="600"/>
  </animation>
 </tile>
 <tile id="25">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="25" duration="600"/>
   <frame tileid="41" duration="600"/>
  </animation>
 </tile>
 <tile id="26">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="26" duration="600"/>
   <frame tileid="42" duration="600"/>
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="27" duration="600"/>
   <frame tileid="43" duration="600"/>
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="28" duration="600"/>
   <frame tileid="44" duration="600"/>
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="29" duration="600"/>
   <frame tileid="45" duration="600"/>
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="30" duration="600"/>
   <frame tileid="46" duration="600"/>
  </animation>
 </tile>
 <tile id="31">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
  <animation>
   <frame tileid="31" duration="600"/>
   <frame tileid="47" duration="600"/>
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="pass" value="bridge"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="counter" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="counter" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="tags" value="plate"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="pass" value="solid"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="ground" type="edge" tile="-1">
   <wangcolor name="path" color="#e0b878" tile="-1" probability="1"/>
   <wangcolor name="water" color="#3f7cc0" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="5" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="9" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="11" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="13" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="14" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="17" wangid="2,0,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,2,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="2,0,2,0,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,2,0,0,0"/>
   <wangtile tileid="21" wangid="2,0,0,0,2,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,2,0,2,0,0,0"/>
   <wangtile tileid="23" wangid="2,0,2,0,2,0,0,0"/>
   <wangtile tileid="24" wangid="0,0,0,0,0,0,2,0"/>
   <wangtile tileid="25" wangid="2,0,0,0,0,0,2,0"/>
   <wangtile tileid="26" wangid="0,0,2,0,0,0,2,0"/>
   <wangtile tileid="27" wangid="2,0,2,0,0,0,2,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,2,0,2,0"/>
   <wangtile tileid="29" wangid="2,0,0,0,2,0,2,0"/>
   <wangtile tileid="30" wangid="0,0,2,0,2,0,2,0"/>
   <wangtile tileid="31" wangid="2,0,2,0,2,0,2,0"/>
  </wangset>
 </wangsets>
</tileset>
